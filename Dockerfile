FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp

FROM node:22-slim
COPY --from=build /tmp/stepwise-math-*.tgz /tmp/
RUN npm install --global /tmp/stepwise-math-*.tgz && rm /tmp/stepwise-math-*.tgz && npm cache clean --force

# Hugging Face Spaces runs as user 1000, which is `node` in this image.
USER node
RUN mkdir /home/node/lessons
WORKDIR /home/node/lessons
EXPOSE 7860

# STEPWISE_TOKEN must be set: the server refuses to listen off loopback without one. Spaces sets SPACE_HOST.
CMD ["sh", "-c", "exec stepwise serve --http --host 0.0.0.0 --port 7860 --root . ${SPACE_HOST:+--allow-host $SPACE_HOST}"]
