/** Words that say nothing of the measures, wherever they stand. */
export const HARMLESS =
  'how much many can could must should will would do does did to in on for at by as when whose which where then also both each so there know known we you i he she they need needs needed want wants get give state use using formula solve measures measure measuring measured equals equal having shape shaped like form unit units assume missing unknown answer suppose let all such while';

/** Things that have a shape. One may be asked about only if it is the thing whose shape was given. */
export const THINGS =
  'garden plot room field yard backyard lawn floor wall roof pool swimming reflecting pond rug carpet mat table tabletop top desk poster painting picture photo photograph frame window door tent flag banner sign tile mosaic patio deck park playground court pitch lot land piece paper sheet card board screen tv television monitor mirror dish plate tray cake pizza pie wheel tire tyre clock coin lid trampoline fountain sail scarf quilt blanket tablecloth bed flower driveway parking kitchen bedroom classroom living tank can tin drum barrel silo pipe candle glass cup jar vase container crate carton block brick aquarium fish water storage shipping gift cereal soup ice cream balloon marble funnel hat pile sand wooden metal stained church soccer football tennis basketball beach bicycle bike sandbox pen canvas book cover stage rink hall solid object figure soda coffee paint tiles designer accent shower tablet deck gym farm meadow ranch placemat napkin towel shed house building bulletin computer postcard envelope stamp brace pennant front back moving van truck trailer phone laptop suitcase drawer fridge freezer mattress notepad whiteboard shoe toy juice match';

/** Words of a story that lead up to a measure. */
export const STORY =
  'enough compost concrete sod seed pave plant cover budget allows new making make makes made building build builds built buys bought drew draws drawn afford buy';

/** Words that change what is asked, even in a sentence with no number in it. */
export const CHANGING =
  /\b(?:semi\w*|cost\w*|pa(?:y|id)|price|remov\w+|hollow|open|without|except|not|no|never|hole|shaded|border|path\w*|around|surround\w*|inside|outside|inscribed|circumscribed|attached|joined|top|cut|fold\w*|split|divided|doubl\w+|tripl\w+|halved|enlarg\w+|increas\w+|decreas\w+|reduc\w+|scale\w*|more|less|than|times|left|remain\w*|another|several|some|pair|identical|only|but|fill\w*|full|empty|melt\w*|oblique|\w+(?:angle|ngular|gon|circle)s?|circles?|circular|squares?|cubes?|cylind\w+|cones?|spher\w+|prisms?|pyramids?|trapez\w+)\b/;

/** Words for a part of a shape, or for a figure that is not quite the one named: a "circular ring" is no circle. */
export const OTHER_FIGURES =
  /^(?:ring|track|arc|arch|segment|sector|slice|wedge|band|washer|annulus|shell|cap|dome|frustum|half|part|portion|rest|base|face|end|corner|edge|rim|net|shadow|inner|outer|first|second|third|other|larger|smaller|bigger|new|old|original|similar|unshaded|fence|walkway|lane|margin|label|\w+less|missing|lacking|minus|plus)$/;

/** Things that lack a lid or a floor, so that their surface is not that of the closed solid. */
export const OPEN_THINGS =
  /^(?:cup|glass|mug|vase|bowl|bucket|pipe|tube|straw|funnel|hat|pool|aquarium|fish|tent|wrap)$/;

export const SHAPE_WORD =
  /[it]angle|angular|iangel|tangel|traingle|gon\b|oblong|circ(?!umf)|cirl|square|sqaure|cub[eio]|c[yi]lind|con(?:e|ical)\b|spher|prism|pyramid|trapez|ogram|rhombus|kite|sector|quadrant|\bbox\b|ball\b|globe|\bround\b|\bdis[ck]\b|quadrilateral/;
