/* The figures on a real map, whose unit is one square. A move is [line, row, x, y, width], one for each leg. */
function battlemapIn(figure, { shown, moves }, things, rounds) {
  const svg = figure.querySelector("svg"), whole = svg.getAttribute("viewBox").split(" ").map(Number);
  const [trails, layer] = [shape(svg, "g", {}), shape(svg, "g", {})];
  const people = [...new Set(moves.map(([, row]) => things[row]))];
  const tokens = new Map(people.map(who => {
    const token = shape(layer, "g", { class: `token ${who.row.parentNode.className}` });
    shape(token, "title", {}, who.name);
    shape(token, "circle", { r: 11 });
    shape(token, "text", {}, who.row.dataset.initials);
    return [who, token];
  }));

  // A fight often keeps to a corner of its map, so the view starts on that.
  const stretch = axis => {
    const along = moves.map(move => move[2 + axis]);
    const low = Math.max(Math.floor(along.reduce((a, b) => Math.min(a, b), whole[2 + axis])) - 4, 0);
    return [low, Math.min(Math.ceil(along.reduce((a, b) => Math.max(a, b), 0)) + 4, whole[2 + axis]) - low];
  };
  const [[left, width], [top, height]] = [stretch(0), stretch(1)], zoom = figure.querySelector("input");
  const show = () => svg.setAttribute("viewBox", (zoom.checked || width <= 0 ? whole : [left, top, width, height]).join(" "));
  zoom.addEventListener("change", show);
  zoom.parentNode.hidden = width * height > .7 * whole[2] * whole[3];
  zoom.checked = zoom.parentNode.hidden;
  show();

  return function draw(involved, _, now) {
    for (const [number, [from, until]] of Object.entries(shown)) {
      document.getElementById(`feature-${number}`).style.display = from <= now && now < (until ?? Infinity) ? "" : "none";
    }
    // Each route runs from where the figure stood as the round began.
    const began = rounds.findLast(line => line <= now), routes = new Map(), latest = new Map();
    for (const [line, row, ...place] of moves) {
      if (line > now) break;
      const who = things[row];
      routes.set(who, line <= began ? [place] : [...(routes.get(who) ?? []), place]);
      latest.set(who, line);
    }
    trails.replaceChildren();
    for (const [who, token] of tokens) {
      const route = routes.get(who);
      token.style.display = route ? "" : "none";
      if (!route) continue;
      const [x, y, wide] = route.at(-1);
      token.setAttribute("transform", `translate(${x} ${y}) scale(${wide / 25})`);
      token.dataset.health = who.cells[HEALTH];
      token.classList.toggle("involved", involved.includes(who));
      if (who.cells[HEALTH] === 2) layer.prepend(token);
      else if (involved.includes(who)) layer.append(token);
      if (route.length < 2) continue;
      const points = route.map(place => place.slice(0, 2)).join(" "), age = latest.get(who) === now ? "" : "earlier";
      shape(trails, "polyline", { class: `route ${age} ${who.row.parentNode.className}`, points });
    }
  };
}
