// One of our own pages in a shadow root. Its `:root` matches nothing there, so it takes the workbench's colours.
const FIT = `
  :host { display: block; width: 100%; overflow-wrap: anywhere; }
  main { max-width: none; margin: 0; padding: 0; }
  h1 { font-size: 1.5rem; }
  h2 { margin: 1.4rem 0 .5rem; border-bottom-width: 1px; font-size: 1.15rem; }
  h3 { margin-top: 1rem; font-size: 1.05rem; }`;

export default {
  template: "<div></div>",
  props: { html: String, css: String },
  watch: { html: "draw" },
  mounted() {
    const root = this.$el.attachShadow({ mode: "open" });
    root.addEventListener("click", (event) => {
      const target = event.target.closest("a[href^='#']")?.getAttribute("href");
      if (!target) return;
      event.preventDefault();
      root.getElementById(decodeURIComponent(target.slice(1)))?.scrollIntoView({ block: "nearest" });
    });
    this.draw();
  },
  methods: {
    draw() {
      const page = new DOMParser().parseFromString(this.html, "text/html");
      const fit = Object.assign(document.createElement("style"), { textContent: FIT + this.css });
      this.$el.shadowRoot.replaceChildren(...page.querySelectorAll("head style, main"), fit);
    },
  },
};
