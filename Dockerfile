# The full image has the compilers that sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/assets assets
COPY --from=build /app/dist dist
# The link puts a relative address, such as the default sqlite://data/freecell.sqlite, in the volume too.
RUN mkdir /data && chown node:node /data && ln -s /data data \
  && chmod +x dist/src/cli/main.js && ln -s /app/dist/src/cli/main.js /usr/local/bin/freecell-bot
USER node
VOLUME /data
ENV DATABASE_URL=sqlite:///data/freecell.sqlite
# A container's own 127.0.0.1 cannot be published. Nothing listens unless HEALTH_PORT or PUBLIC_URL is set.
ENV HEALTH_HOST=0.0.0.0 WEB_HOST=0.0.0.0
ENTRYPOINT ["node", "dist/src/cli/main.js"]
CMD ["start"]
