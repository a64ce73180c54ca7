export default {
  build: {
    outDir: "../src/soldatiki/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
  },
};
