/** The conventions that settle notation which people read in two ways, whatever the topic. */
export type NotationId = 'separators';
