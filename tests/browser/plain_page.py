"""A lesson's own page on the site, driven in the same way as a notebook."""

import ast

from lesson_page import LessonPage

_CATCH_WORKER = """window.Worker = class extends Worker {
    constructor(...options) { super(...options); window.python = this }
}"""
_PRINTED = """source => new Promise(done => {
    let text = "";
    python.addEventListener("message", ({data}) => {
        const message = JSON.parse(data.text ?? "{}");
        if (message.request !== -1) return;
        message.kind === "done" ? done(text) : text += message.text;
    });
    python.postMessage({text: JSON.stringify({kind: "run", request: -1, source}), buffers: []});
})"""
_LIFT_PAUSES = """addEventListener("DOMContentLoaded", () => document.body.insertAdjacentHTML(
    "beforebegin", "<style>body:not(.paused) .cell { display: block !important }</style>"))"""


class PlainPage(LessonPage):
    def __init__(self, page, address):
        super().__init__(page, address)
        page.add_init_script(_CATCH_WORKER)
        page.add_init_script(_LIFT_PAUSES)

    def wait_until_open(self):
        self._wait("() => /^$|failed|unsaved/.test(window['lessons-notice']?.dataset.state)")

    def start_lesson(self):
        self.page.get_by_role("button", name="Start lesson").click()
        self.wait_until_open()

    def cell(self, index):
        return self.page.locator(".cell").nth(index)

    def output(self, index):
        return self.cell(index).locator(".outputs")

    def follow(self, link):
        """Press a link to a lesson, and wait until that is live."""
        address = link.evaluate("link => link.href")
        link.click()
        self.page.wait_for_url(address)
        self.wait_until_open()

    def execute(self, code):
        assert self._call(_PRINTED, code) == ""

    def evaluate(self, expression):
        return ast.literal_eval(self._call(_PRINTED, f"print(repr(({expression})))"))

    def problems(self):
        failures = (
            []
            if self.page.is_closed()
            else self.page.locator(".failure, .ll-error:visible").all_text_contents()
        )
        return [p for p in self._seen + failures if not any(text in p for text in self._allowed)]
