// Searches the book and the reference. The index is loaded when the box is first used.
"use strict";

const MOST_RESULTS = 30;
const SNIPPET_LENGTH = 150;
const SMALL_WORDS = new Set(
    "a an and can do does for how i in is it make my of on or the to what when why with".split(" "));

const root = document.currentScript.dataset.root;
const box = document.getElementById("search");
const results = document.getElementById("results");
let entries = null;

// Called by search-index.js.
function useSearchIndex(rows) {
    entries = rows.map(([address, heading, page, text, taught]) => ({
        address, heading, page, text,
        names: heading.toLowerCase().split(", "),
        taught: taught.toLowerCase().split(" "),
        // With spriteDraw as "sprite draw" too, either word finds it.
        title: (heading + " " + heading.replace(/([a-z])([A-Z])/g, "$1 $2")).toLowerCase(),
        lowerPage: page.toLowerCase(),
        lowerText: text.toLowerCase(),
    }));
    showResults();
}

// A word matches at the start of another, less its ending, so that "bouncing" finds "bounce". Both spellings of colour
// and centre match.
function patternOf(word) {
    const stem = word.replace(/(?<=..)([^ls])\1(ing|ed)$/, "$1").replace(/(?<=\w{4})(ing|ed|es|s|e)$/, "");
    const escaped = stem.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/colou?r/, "colou?r")
        .replace(/cent(er|re?)/, "cent(?:er|r)");
    return (/^\w/.test(word) ? "(?<![a-z])" : "") + escaped;
}

// Rare words and short entries count for more, and each word that is missing costs most of the score.
function scoreOf(entry, query, terms) {
    let score = 0;
    let factor = 1;
    for (const term of terms) {
        const count = (entry.lowerText.match(term.pattern) || []).length;
        const points = 4 * (entry.title.search(term.pattern) >= 0) + 1.5 * (entry.lowerPage.search(term.pattern) >= 0)
            + 3 * count / (count + 1 + entry.text.length / 1500);
        score += points * term.weight;
        factor *= points > 0 ? 1 : 0.25;
    }
    const name = query.replaceAll(" ", "");
    const isName = each => each === name || each.endsWith("." + name);
    return score * factor * (1 + 6 * entry.names.some(isName) + 4 * entry.taught.some(isName)
        + entry.names.some(each => each.startsWith(name) || each.startsWith(query))
        + (terms.length > 1 && entry.lowerText.includes(query)));
}

function search(typed) {
    // Of a call that was pasted in, only the name matters.
    const query = typed.replace(/^([\w.]+)\(.*/, "$1");
    const words = query.split(/[\s,:()?"']+/).map(word => word.replace(/(?<=\w)\.$/, "")).filter(Boolean);
    const telling = words.filter(word => !SMALL_WORDS.has(word));
    const terms = (telling.length ? telling : words).map(word => {
        const pattern = new RegExp(patternOf(word), "g");
        const holders = entries.filter(entry => entry.lowerText.search(pattern) >= 0).length;
        return { pattern, weight: Math.log(1.2 + entries.length / (1 + holders)) };
    });
    const ranked = entries.map(entry => ({ entry, score: scoreOf(entry, query, terms) }))
        .filter(each => each.score > 0).sort((a, b) => b.score - a.score);
    return { found: ranked.slice(0, MOST_RESULTS).map(each => each.entry), terms };
}

function element(name, className, ...children) {
    const made = document.createElement(name);
    made.className = className;
    made.append(...children);
    return made;
}

function snippetOf(entry, terms) {
    const marked = new RegExp(`(${terms.map(term => term.pattern.source + "[a-z]*").join("|")})`, "i");
    const first = entry.text.search(marked);
    const start = first > 50 ? entry.text.indexOf(" ", first - 50) + 1 : 0;
    const end = start + SNIPPET_LENGTH;
    const parts = entry.text.slice(start, end).split(marked).map((part, i) => i % 2 ? element("mark", "", part) : part);
    return element("span", "snippet", start ? "… " : "", ...parts, end < entry.text.length ? " …" : "");
}

function choose(link) {
    results.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    link.setAttribute("aria-selected", true);
    box.setAttribute("aria-activedescendant", link.id);
    link.scrollIntoView({ block: "nearest" });
}

function setOpen(isOpen) {
    results.hidden = !isOpen;
    box.setAttribute("aria-expanded", isOpen);
}

function showResults() {
    const query = box.value.trim().toLowerCase().replace(/\s+/g, " ");
    setOpen(Boolean(query && entries));
    if (results.hidden) {
        return;
    }
    const { found, terms } = search(query);
    results.replaceChildren(...found.map((entry, index) => Object.assign(
        element("a", "", element("b", "", entry.heading), element("small", "", entry.page), snippetOf(entry, terms)),
        { href: root + entry.address, id: "result-" + index, role: "option" })));
    if (found.length) {
        choose(results.firstChild);
    } else {
        results.append(element("p", "", "Nothing was found. Try the start of a word, or another word."));
    }
}

box.addEventListener("focus", () => {
    document.head.append(Object.assign(document.createElement("script"), { src: root + "search-index.js" }));
}, { once: true });
box.addEventListener("focus", showResults);
box.addEventListener("input", showResults);

box.addEventListener("keydown", event => {
    const chosen = !results.hidden && results.querySelector("[aria-selected]");
    const next = chosen && { ArrowDown: chosen.nextSibling, ArrowUp: chosen.previousSibling }[event.key];
    if (next) {
        event.preventDefault();
        choose(next);
    } else if (event.key === "Enter" && chosen) {
        chosen.click();
    } else if (event.key === "Escape") {
        box.blur();
        setOpen(false);
    }
});

document.addEventListener("click", event => event.target !== box && setOpen(false));
document.addEventListener("keydown", event => {
    if (event.key === "/" && event.target !== box) {
        event.preventDefault();
        box.focus();
        box.select();
    }
});
