/* The browser's half of battlemap.py. Its unit is one square, and a cell is [column, row]. */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_PIXELS = 6, FEWEST_SQUARES = 6, READABLE_SQUARES = 40;
const same = (a, b) => String(a) === String(b);
const within = (value, low, high) => Math.min(Math.max(value, low), high);

export default {
  template: `
    <div class="map-widget">
      <svg ref="svg" class="battlemap" :class="{ pictured, aiming: marks.aiming, zoomed: zoom > 1 }" :viewBox="shown.join(' ')"
           :style="{ aspectRatio: box[2] + '/' + box[3] }" tabindex="0" role="application"
           aria-label="The map. The arrow keys point at a square, and Enter picks it."
           @pointerdown="press" @pointermove="slide" @pointerup="release" @pointercancel="held = null"
           @pointerleave="$event.pointerType === 'touch' || point(null)" @keydown="key" @blur="point(null)" @wheel="wheel">
        <g v-if="ground !== 'map'">
          <rect class="floor" :x="box[0]" :y="box[1]" :width="box[2]" :height="box[3]"/>
          <path class="lines" :d="lines"/>
          <text v-for="column in ticks" class="tick" :x="column + .5" :y="box[1] + .5">{{ +(column * square).toPrecision(6) }}</text>
        </g>
        <g :class="{ pictured }"><slot/></g>
        <path class="reach" :d="squares(marks.reach)"/>
        <path class="area-shown" :d="squares(marks.area)"/>
        <circle v-if="Array.isArray(marks.suggested)" class="advised" :cx="marks.suggested[0] + .5" :cy="marks.suggested[1] + .5" r=".3"/>
        <polyline v-for="route in marks.routes" class="way" :points="route.join(' ')"/>
        <path v-if="cursor" class="cursor" :d="squares([cursor])"/>
        <g v-for="each in placed" :key="each.id" :data-token="each.id" :data-health="each.health" class="piece"
           :class="classes(each)" :style="{ transform: 'translate(' + each.x + 'px,' + each.y + 'px) scale(' + each.width + ')' }">
          <title>{{ each.name }}</title>
          <circle class="ring" r=".52"/>
          <circle class="body" r=".41"/>
          <text :style="{ fontSize: each.initials.length > 2 ? .9 / each.initials.length + 'px' : null }">{{ each.initials }}</text>
          <g v-if="each.gauge != null && each.health < 2">
            <rect class="gauge" x="-.36" y=".33" width=".72" height=".13" rx=".06"/>
            <rect class="level" :class="{ low: each.gauge <= .5 }" x="-.34" y=".35" :width=".68 * each.gauge" height=".09" rx=".04"/>
          </g>
        </g>
      </svg>
      <div class="map-tools">
        <span class="caption">{{ marks.caption }}</span>
        <span>{{ ground === 'track' ? '' : 'A square is ' + square + ' across' }}</span>
        <button type="button" aria-label="Zoom out" :disabled="zoom <= 1" @click="zoomBy(1 / 1.5)">−</button>
        <button type="button" aria-label="Zoom in" @click="zoomBy(1.5)">+</button>
      </div>
    </div>`,
  props: { box: Array, square: Number, ground: String, pictured: Boolean, tokens: Array, marks: Object, draggable: Boolean },
  emits: ["square", "token", "moved", "hover"],
  data: () => ({ zoom: 1, middle: null, held: null, cursor: null }),
  computed: {
    shown() {
      const [left, top, across, down] = this.box, width = across / this.zoom, height = down / this.zoom;
      const [x, y] = this.middle ?? [left, top];
      return [within(x - width / 2, left, left + across - width), within(y - height / 2, top, top + down - height), width, height];
    },
    columns() { return Array.from({ length: this.box[2] }, (_, n) => this.box[0] + n); },
    ticks() { return this.ground === "track" ? this.columns : []; },
    lines() {
      const [left, top, width, height] = this.box;
      const rows = this.ground === "track" ? [] : Array.from({ length: height }, (_, n) => `M${left} ${top + n}h${width}`);
      return [...this.columns.map(x => `M${x} ${top}v${height}`), ...rows].join("");
    },
    /* The fallen lie underneath. With no map, those on one spot are fanned out, so that nobody is hidden. */
    placed() {
      const taken = [], held = this.held;
      return this.tokens.map(token => {
        let { x, y } = token;
        const crowded = () => taken.some(spot => Math.hypot(spot[0] - x, spot[1] - y) < .6);
        for (let turn = 1; this.ground === "plain" && turn < 40 && crowded(); turn++) {
          x = token.x + .3 * Math.sqrt(turn) * Math.cos(turn * 2.4);
          y = token.y + .3 * Math.sqrt(turn) * Math.sin(turn * 2.4);
        }
        taken.push([x, y]);
        return held?.id === token.id && held.by ? { ...token, x: x + held.by[0], y: y + held.by[1] } : { ...token, x, y };
      }).sort((a, b) => b.health - a.health);
    },
  },
  watch: {
    /* A fight often keeps to a corner of a large map, so the view starts on that. */
    box: {
      immediate: true,
      handler(box, old) {
        if (same(box, old)) return;
        const ends = axis => [Math.min, Math.max].map(end => end(...this.tokens.map(each => each[axis])));
        const [[left, right], [top, bottom]] = [ends("x"), ends("y")];
        const large = this.tokens.length && Math.max(box[2], box[3]) > READABLE_SQUARES;
        this.zoom = large ? Math.max(Math.min(box[2] / (right - left + 12), box[3] / (bottom - top + 12)), 1) : 1;
        this.middle = large ? [(left + right) / 2, (top + bottom) / 2] : [box[0] + box[2] / 2, box[1] + box[3] / 2];
      },
    },
  },
  methods: {
    squares: cells => cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join(""),
    classes({ id, side, selected }) {
      const { acting, targets, caught, suggested } = this.marks;
      return [`side-${side % 8}`, {
        selected, acting: acting === id, target: targets.includes(id), caught: caught.includes(id),
        suggested: suggested === id, held: this.held?.id === id, loose: this.draggable,
      }];
    },
    place({ clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.$refs.svg.getScreenCTM().inverse());
      return [x, y];
    },
    cell([x, y]) {
      const [left, top, width, height] = this.box;
      return x >= left && y >= top && x < left + width && y < top + height ? [Math.floor(x), Math.floor(y)] : null;
    },
    figureOn([x, y]) {
      return this.placed.findLast(each => Math.max(Math.abs(each.x - x), Math.abs(each.y - y)) <= each.width / 2)?.id;
    },
    point(cell, id) {
      if (same(cell, this.cursor) && id === this.over) return;
      [this.cursor, this.over] = [cell, id];
      this.$emit("hover", { cell, id });
    },
    pick(cell, id) {
      if (id) this.$emit("token", { id });
      else if (cell) this.$emit("square", { cell });
    },
    press(event) {
      if (event.button || !event.isPrimary) return;
      const at = this.place(event), [left, top, width, height] = this.shown;
      this.middle = [left + width / 2, top + height / 2];
      this.held = { id: this.figureOn(at), at, pixels: [event.clientX, event.clientY], moved: false, by: null };
      this.$refs.svg.setPointerCapture(event.pointerId);
    },
    slide(event) {
      const at = this.place(event), held = this.held;
      if (!held) return event.pointerType === "touch" || this.point(this.cell(at), this.figureOn(at));
      held.moved ||= Math.hypot(event.clientX - held.pixels[0], event.clientY - held.pixels[1]) > DRAG_PIXELS;
      if (!held.moved) return;
      const by = [at[0] - held.at[0], at[1] - held.at[1]];
      if (held.id && this.draggable) {
        held.by = by;
        this.point(this.landing(held));
      } else this.middle = [this.middle[0] - by[0], this.middle[1] - by[1]];
    },
    /* A figure of an even width spreads right and down from its square. */
    landing({ id, by }) {
      const { x, y, width } = this.tokens.find(each => each.id === id), off = width % 2 ? 0 : .5;
      return this.cell([x + by[0] - off, y + by[1] - off]);
    },
    release(event) {
      const held = this.held, cell = this.cell(this.place(event));
      this.held = null;
      if (held?.by) {
        if (this.landing(held)) this.$emit("moved", { id: held.id, cell: this.landing(held) });
      } else if (held && !held.moved) {
        const first = event.pointerType === "touch" && this.marks.aiming && !same(cell, this.cursor)
          && (!held.id || this.marks.reach.some(each => same(each, cell)));
        if (first) this.point(cell, held.id);
        else this.pick(cell, held.id);
      }
    },
    key(event) {
      const step = STEPS[event.key], centre = cell => [cell[0] + .5, cell[1] + .5];
      if (step) {
        const start = this.tokens.find(each => each.id === this.marks.acting) ?? this.tokens[0];
        const [x, y] = this.cursor ? centre(this.cursor) : start ? [start.x, start.y] : this.middle;
        const cell = this.cell([x + step[0], y + step[1]]);
        if (cell) this.point(cell, this.figureOn((this.middle = centre(cell))));
        this.steered = true;
      } else if ((event.key === "Enter" || event.key === " ") && this.cursor && this.steered) {
        this.pick(this.cursor, this.figureOn(centre(this.cursor)));
        this.steered = false;
      } else return;
      event.preventDefault();
      event.stopPropagation();
    },
    wheel(event) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15);
    },
    zoomBy(factor) {
      const acting = this.tokens.find(each => each.id === this.marks.acting);
      if (this.zoom === 1 && acting) this.middle = [acting.x, acting.y];
      this.zoom = within(this.zoom * factor, 1, Math.max(this.box[2] / FEWEST_SQUARES, 1));
    },
  },
};
