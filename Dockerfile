FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /opt/earnest
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/prisma/migrations prisma/migrations
COPY --from=build /source/apps/cli/dist apps/cli/dist
COPY --from=build /source/apps/web/out apps/web/out
RUN ln -s /opt/earnest/apps/cli/dist/earnest.js /usr/local/bin/earnest && install -d -o node /data
USER node
WORKDIR /data
ENV NODE_ENV=production
EXPOSE 3000
ENTRYPOINT ["earnest"]
CMD ["serve", "--host", "0.0.0.0", "--data", "/data"]
