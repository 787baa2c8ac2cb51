function shape(parent, tag, attributes, text) {
  const made = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  if (text !== undefined) made.textContent = text;
  return made;
}

/* Open ground. A position is a point, or else a number, which is drawn as a track with a lane for each combatant. */
function mapIn(figure, places, things) {
  const svg = figure.querySelector("svg");
  const track = typeof places[0] === "number";
  const along = axis => places.map(place => (track ? place : place[axis]));
  const ends = values => [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const [[left, right], [top, bottom]] = [ends(along(0)), ends(along(1))];
  const people = things.filter(thing => thing.name !== undefined);
  const radius = people.length <= 40 ? 11 : people.length <= 200 ? 5 : 3;
  const margin = 2.4 * radius + 8;

  const layer = document.createElementNS(svg.namespaceURI, "g");
  if (radius < 11) layer.classList.add("crowd");
  const tokens = new Map(people.map(who => {
    const token = shape(layer, "g", { class: `token ${who.row.parentNode.className}` });
    shape(token, "title", {}, who.name);
    shape(token, "circle", { r: radius });
    if (radius === 11) shape(token, "text", {}, who.row.dataset.initials);
    return [who, token];
  }));

  /* `moved` has where each of those who have just moved came from. */
  return function draw(involved, moved) {
    const { width, height } = svg.getBoundingClientRect();
    if (width <= 2 * margin || height <= 2 * margin) return;
    const fit = (room, span) => (room - 2 * margin) / (span || 1e-9);
    const fitted = Math.min(fit(width, right - left + (track ? 1 : 0)), track ? Infinity : fit(height, bottom - top));
    const scale = fitted > 1e9 ? 30 : fitted;
    const x = value => width / 2 + (value - (left + right) / 2) * scale;
    const y = value => height / 2 + (value - (top + bottom) / 2) * scale;
    const lane = who => 32 + ((height - 56) * (people.indexOf(who) + .5)) / people.length;
    const pixels = (who, place) => (track ? [x(place), lane(who)] : [x(place[0]), y(place[1])]);

    const power = 10 ** Math.floor(Math.log10(32 / scale));
    const nice = [1, 2, 5, 10].map(each => each * power).find(each => each * scale >= 32);
    const step = track && places.every(Number.isInteger) ? Math.max(nice, 1) : nice;
    const marks = (middle, room) => {
      const first = Math.ceil((middle - room / 2 / scale) / step);
      return Array.from({ length: Math.floor(room / scale / step) + 1 }, (_, count) => (first + count) * step);
    };
    const across = marks((left + right) / 2, width), down = track ? [] : marks((top + bottom) / 2, height);
    const tidy = value => String(Number(value.toPrecision(6)));
    svg.replaceChildren();
    shape(svg, "path", {
      class: "grid",
      d: across.map(at => `M${x(at)} ${track ? 20 : 0}V${height}`).join("") + down.map(at => `M0 ${y(at)}H${width}`).join(""),
    });
    if (track) for (const at of across) shape(svg, "text", { class: "tick", x: x(at), y: 11 }, tidy(at));
    figure.querySelector("figcaption").textContent = track ? "" : `A square is ${tidy(step)} across`;

    // Those on one spot are fanned out around it, so that nobody is hidden.
    const spots = [];
    for (const [who, token] of tokens) {
      const place = who.cells[PLACE];
      token.style.display = place == null ? "none" : "";
      if (place == null) continue;
      const home = pixels(who, place);
      let at = home;
      const crowded = () => spots.some(spot => Math.hypot(spot[0] - at[0], spot[1] - at[1]) < radius * 1.6);
      for (let turn = 1; radius === 11 && turn < 60 && crowded(); turn++) {
        const out = radius * .62 * Math.sqrt(turn);
        at = [home[0] + out * Math.cos(turn * 2.4), home[1] + out * Math.sin(turn * 2.4)];
      }
      spots.push(at);
      token.setAttribute("transform", `translate(${at})`);
      token.dataset.health = who.cells[HEALTH];
      token.classList.toggle("involved", involved.includes(who));
      if (involved.includes(who)) layer.append(token);
      if (moved.has(who)) {
        const [x1, y1] = pixels(who, moved.get(who));
        shape(svg, "line", { class: `trail ${who.row.parentNode.className}`, x1, y1, x2: at[0], y2: at[1] });
      }
    }
    svg.append(layer);
  };
}
