// Draws a stack's references in columns, with what is used to the left of its users.

const MAX_BOXES = 48, BOX = { width: 200, height: 42, gap: 12, lane: 8 };

const blockOf = (address) => address.replace(/\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\]/g, "");

// splitAddress returns the module path, the type, and the name with its key.
function splitAddress(address) {
  const found = /^((?:module\.[^.[]+(?:\[(?:"(?:[^"\\]|\\.)*"|\d+)\])?\.)*)([^.]+)\.(.*)$/s.exec(address);
  return found ? [found[1].replace(/(^|\.)module\./g, "$1").slice(0, -1), found[2], found[3]] : ["", "", address];
}

function named(address) {
  const [path, type, name] = splitAddress(address);
  return [type, words(" / ", path, name)];
}

// What a box may stand for, finest first. key takes an address, and label a key.
const LEVELS = [
  { unit: "resource", limit: 16, key: (address) => address, label: named },
  { unit: "resource block", limit: MAX_BOXES, key: blockOf, label: named },
  { unit: "module", limit: MAX_BOXES, least: 3, key: (a) => splitAddress(blockOf(a))[0], label: (k) => ["module", k || "(root)"] },
  { unit: "resource type", limit: Infinity, key: (a) => splitAddress(a)[1], label: (k) => ["type", k] },
];

// group puts members into boxes at the finest level that fits. The member apart keeps a box of its own.
function group(addresses, members, apart) {
  for (const level of LEVELS) {
    const boxes = new Map();
    for (const i of members) {
      const own = i === apart, key = own ? addresses[i] : level.key(addresses[i]), id = own ? i : key;
      if (!boxes.has(id)) boxes.set(id, { key, label: (own ? named : level.label)(key), members: [], uses: new Map() });
      boxes.get(id).members.push(i);
      if (boxes.size > level.limit) break;
    }
    if (boxes.size <= level.limit && boxes.size >= (level.least ?? 0)) return [level, [...boxes.values()]];
  }
}

// arrange gives each box an x and a y, and returns each link with the lanes that take it past the columns between.
function arrange(boxes) {
  const depth = (box) => {
    if (box.column === undefined) {
      box.column = -1; // Grouping can make cycles; this ends them.
      box.column = Math.max(-1, ...[...box.uses.keys()].map(depth)) + 1;
    }
    return box.column;
  };
  boxes.forEach(depth);
  const used = new Set(boxes.flatMap((box) => [...box.uses.keys()]));
  const linked = boxes.filter((box) => box.uses.size || used.has(box));
  const columns = [], links = [];
  const place = (slot, height) => {
    (columns[slot.column] ??= []).push(Object.assign(slot, { height, near: [], lanes: [] }));
    return slot;
  };
  for (const box of linked) place(box, BOX.height + BOX.gap);
  for (const from of linked) {
    for (const [to, attributes] of from.uses) {
      const path = [from], step = Math.sign(to.column - from.column);
      for (let column = from.column + step; column !== to.column; column += step) {
        path.push(to.lanes[column] ??= place({ column }, BOX.lane));
      }
      path.push(to);
      path.slice(1).forEach((slot, i) => { slot.near.push(path[i]); path[i].near.push(slot); });
      links.push({ from, to, attributes, path });
    }
  }
  const loose = boxes.filter((box) => !linked.includes(box)), row = BOX.height + BOX.gap;
  const across = Math.max(columns.length, Math.min(loose.length, 4));
  const pitch = BOX.width + (across <= 3 ? 160 : across === 4 ? 100 : 48);
  const heightOf = (column) => sum(column.map((slot) => slot.height));
  let height = Math.max(0, ...columns.map(heightOf));
  const stackUp = (column) => {
    let y = (height - heightOf(column)) / 2;
    for (const slot of column) {
      Object.assign(slot, { x: slot.column * pitch, y: y + slot.height / 2 });
      y += slot.height;
    }
  };
  columns.forEach(stackUp);
  // Moving each slot towards its neighbours removes most crossings.
  for (let round = 0; round < 8; round++) {
    for (const column of round % 2 ? [...columns].reverse() : columns) {
      for (const slot of column) slot.pull = sum(slot.near.map((n) => n.y)) / slot.near.length;
      stackUp(column.sort((a, b) => a.pull - b.pull));
    }
  }
  loose.forEach((box, i) => Object.assign(box, { x: i % across * pitch, y: height + (Math.floor(i / across) + 0.5) * row }));
  height += Math.ceil(loose.length / across) * row;
  return { links, height, width: (across - 1) * pitch + BOX.width };
}

function route({ path, from, to }) {
  const [exit, entry] = to.column < from.column ? [0, BOX.width] : [BOX.width, 0];
  let [x, y] = [from.x + exit, from.y], d = `M${x} ${y}`;
  for (const slot of path.slice(1)) {
    const end = slot.x + entry + (slot === to ? (entry ? 6 : -6) : 0), middle = (x + end) / 2;
    d += `C${middle} ${y} ${middle} ${slot.y} ${end} ${slot.y}`;
    [x, y] = [slot.x + exit, slot.y];
    if (slot !== to) d += `H${x}`;
  }
  return d;
}

const clip = (text, n) => text.length > n ? `${text.slice(0, n / 2 - 1)}…${text.slice(-n / 2)}` : text;

function drawBoxes(boxes, choose) {
  const { links, width, height } = arrange(boxes);
  const lines = links.map((link) => svg("path", { class: "edge", d: route(link), "marker-end": "url(#arrow)" },
    svg("title", "", [...link.attributes].join(", "))));
  const light = (box) => () => links.forEach((l, i) => lines[i].classList.toggle("lit", l.from === box || l.to === box));
  const drawing = svg("svg", { viewBox: `-2 0 ${width + 4} ${height}`, role: "group", "aria-label": "References between resources" },
    svg("marker", { id: "arrow", markerUnits: "userSpaceOnUse", markerWidth: 7, markerHeight: 8, refX: 1, refY: 4, orient: "auto" },
      svg("path", { d: "M0 0L7 4L0 8z" })),
    lines,
    boxes.map((box) => {
      const times = box.members.length > 1 ? `×${number(box.members.length)}` : "";
      return svg("g", {
        class: words(" ", "node", box.status, box.chosen && "chosen"), tabindex: 0, role: "button",
        transform: `translate(${box.x} ${box.y - BOX.height / 2})`,
        click: () => choose(box), keydown: (event) => event.key === "Enter" && choose(box),
        mouseenter: light(box), mouseleave: light(null), focus: light(box), blur: light(null),
      },
      svg("title", "", `${box.key}: ${box.status}`),
      svg("rect", { width: BOX.width, height: BOX.height, rx: 6 }),
      svg("text", { class: "type", x: 10, y: 16 }, clip(box.label[0], 30)),
      svg("text", { x: 10, y: 33 }, clip(box.label[1], 24 - times.length)),
      times && svg("text", { class: "times", x: BOX.width - 8, y: 33 }, times));
    }));
  // It shrinks to fit only while the labels stay legible, then scrolls.
  Object.assign(drawing.style, { maxWidth: `${width}px`, minWidth: `${width * 0.8}px` });
  return h("div", "card drawing", drawing);
}

// graphView returns the drawing, and show(members, name), which narrows it to those resources and their neighbours.
function graphView({ addresses, edges = [], attributes }, statusOf) {
  const element = h("div", ""), rank = ["elsewhere", ...RESOURCE_STATUSES];

  function show(chosen, name) {
    const focus = chosen && new Set(chosen), members = new Set(chosen ?? addresses.keys()), kept = [];
    for (let e = 0; e < edges.length; e += 3) {
      if (focus && !focus.has(edges[e]) && !focus.has(edges[e + 1])) continue;
      members.add(edges[e]).add(edges[e + 1]);
      kept.push(e);
    }
    const [level, all] = group(addresses, members, chosen?.length === 1 ? chosen[0] : -1);
    for (const box of all) {
      box.status = rank[box.members.reduce((worst, i) => Math.max(worst, rank.indexOf(statusOf(i))), 0)];
      box.chosen = Boolean(focus) && box.members.some((i) => focus.has(i));
    }
    const boxes = all.length <= MAX_BOXES ? all
      : [...all].sort((a, b) => b.chosen - a.chosen || b.members.length - a.members.length).slice(0, MAX_BOXES);
    const boxOf = new Array(addresses.length);
    for (const box of boxes) for (const i of box.members) boxOf[i] = box;
    for (const e of kept) {
      const from = boxOf[edges[e]], to = boxOf[edges[e + 1]];
      if (from && to && from !== to) from.uses.set(to, (from.uses.get(to) ?? new Set()).add(attributes[edges[e + 2]]));
    }
    element.replaceChildren(
      note(focus && [h("button", { click: () => show() }, "Whole stack"), " Around ", code(name), ". "],
        `Each box is a ${level.unit}, and an arrow leads to what it uses. Choose a box to look closer.`,
        all.length > boxes.length && ` The largest ${boxes.length} of ${number(all.length)} are drawn.`),
      drawBoxes(boxes, (box) => show(box.members, box.key || "(root)")),
      h("p", "legend", rank.filter((s) => boxes.some((box) => box.status === s)).map((s) => h("span", s, s))));
  }
  show();
  return { element, show };
}
