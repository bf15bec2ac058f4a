// The theme, the menu and the copy buttons. This runs before the page is drawn, so that a chosen theme does not flash.
"use strict";

document.documentElement.classList.add("scripted");

function switchTheme() {
    const page = document.documentElement;
    const isDark = getComputedStyle(page).colorScheme === "dark";
    page.dataset.theme = localStorage.scorchTheme = isDark ? "light" : "dark";
}

function setUpMenu() {
    const menu = document.getElementById("menu");
    const contents = document.getElementById("contents");
    function showMenu(isOpen) {
        menu.setAttribute("aria-expanded", isOpen);
        contents.classList.toggle("open", isOpen);
        contents.scrollTop = contents.querySelector("[aria-current]").offsetTop - contents.clientHeight / 4;
    }
    menu.onclick = () => showMenu(!contents.classList.contains("open"));
    document.addEventListener("click", event => {
        if (contents.classList.contains("open") && !menu.contains(event.target)) {
            showMenu(false);
        }
    });
    showMenu(false);
}

function addCopyButton(place, code) {
    const holder = document.createElement("span");
    const button = holder.appendChild(document.createElement("button"));
    holder.className = "copy";
    button.setAttribute("aria-label", "Copy");
    button.onclick = async () => {
        await navigator.clipboard.writeText(code);
        button.classList.add("done");
        setTimeout(() => button.classList.remove("done"), 1200);
    };
    place.prepend(holder);
}

function setUpCopying() {
    for (const run of document.querySelectorAll(".run.added, .run.plain, .run.command")) {
        const code = [...run.querySelectorAll(".text")].map(line => line.textContent).join("");
        if (code.trim()) {
            // A command is left for the reader to send.
            addCopyButton(run, run.matches(".command") ? code.trimEnd() : code);
        }
    }
    for (const example of document.querySelectorAll("pre.highlight")) {
        addCopyButton(example, example.textContent + "\n");
    }
}

document.addEventListener("DOMContentLoaded", () => {
    document.getElementById("theme").onclick = switchTheme;
    setUpMenu();
    setUpCopying();
});

// Last, because a browser that keeps nothing for local files throws here.
if (localStorage.scorchTheme) {
    document.documentElement.dataset.theme = localStorage.scorchTheme;
}
