// The view of the estate, and the choice of a view by the URL's fragment.

const estate = readJSON("estate");
estate.stacks.forEach((stack, index) => { stack.index = index; });
estate.blockers.forEach((blocker, index) => { blocker.index = index; });
const repos = new Set(estate.stacks.map((s) => s.repo));
const subject = (blocker) => words(".", blocker.type, blocker.attribute);

function blockerList() {
  return list({
    items: estate.blockers, noun: "blocker", size: 10, text: (b) => words(" ", b.code, subject(b), b.example),
    columns: ["Cause, with an example", "Roots held back", "By this alone", "Findings"],
    row: (b) => tr(
      [h("a", { href: `#blocker=${b.index}` }, h("b", "", code(subject(b) || b.code))), " ", subject(b) && h("span", "muted", b.code),
        h("p", "example", b.example)],
      h("div", "meter", h("b", "", number(b.roots)), bar({ incomplete: b.roots }, ["incomplete"], total(estate.roots))),
      number(b.alone), number(b.count)),
  });
}

function stackList(stacks) {
  const figure = (n) => n ? number(n) : h("span", "muted", "–");
  return list({
    items: [...STACK_STATUSES].reverse().flatMap((status) => stacks.filter((s) => s.status === status)),
    noun: "stack", statuses: STACK_STATUSES, status: (s) => s.status, text: (s) => words(" ", s.repo, s.root, kindOf(s)),
    columns: ["Root", "Target", "Status", "Resources", "Errors", "To supply"],
    row: (s) => tr(
      [h("a", { href: `#stack=${s.index}` }, h("b", "", rootName(s))), repos.size > 1 && h("p", "muted", s.repo)],
      kindOf(s), badge(s.status), h("div", "meter", number(total(s.resources)), bar(s.resources, RESOURCE_STATUSES)),
      figure(s.findings.error), figure(s.supply)),
  });
}

function estateView() {
  const { stacks, roots, blockers, causes } = estate, resources = {};
  for (const s of stacks) for (const [status, n] of Object.entries(s.resources)) resources[status] = (resources[status] ?? 0) + n;
  return [
    h("h1", "", repos.size > 1 ? `${number(repos.size)} repositories` : stacks[0]?.repo || "Conversion"),
    note(words(" · ", count(total(roots), "root"), count(stacks.length, "stack"), ...new Set(stacks.map((s) => s.target)),
      repos.size === 1 && stacks[0].commit?.slice(0, 12))),
    h("div", "tiles",
      tile("Roots", roots.complete ?? 0, `of ${number(total(roots))} complete`, breakdown(roots, STACK_STATUSES)),
      resourceTile(resources),
      parameterTile(sum(stacks.map((s) => s.supply)))),
    causes > 0 && section("blockers", "Blockers", cutNote(causes - blockers.length, "rarer blocker"), blockerList()),
    stacks.length === 1 ? h("div", "only", stackView(stacks, stacks[0], false)) : section("stacks", "Stacks", stackList(stacks)),
  ];
}

const blockerView = (b) => [
  h("h1", "", subject(b) || b.code),
  note(`${b.code} · holds back ${count(b.roots, "root")} · ${count(b.count, "finding")}, such as:`),
  h("p", "card finding error message", b.example),
  section("stacks", "Stacks that it holds back", stackList(b.stacks.map((i) => estate.stacks[i]))),
];

// The first view is kept, so that its filters are still set on the way back.
let home, homeScroll = 0;

function navigate() {
  const [, view, index] = /^#(stack|blocker)=(\d+)$/.exec(location.hash) ?? [];
  const item = view && estate[`${view}s`][index];
  if (home?.isConnected) homeScroll = scrollY;
  document.querySelector("main").replaceChildren(item
    ? h("div", "", h("a", { href: "#" }, "← All stacks"), view === "stack" ? stackView(estate.stacks, item, true) : blockerView(item))
    : home ??= h("div", "", estateView()));
  scrollTo(0, item ? 0 : homeScroll);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", navigate);
navigate();
