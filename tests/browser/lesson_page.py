"""One notebook open in the browser. `page` is Playwright's page, for clicking and reading."""

import ast
import random
import time
from contextlib import suppress

from playwright.sync_api import Error

PATIENCE = 180  # seconds; only a failing test ever waits this long

_HARMLESS = (
    "[anywidget] Failed to initialize model.",  # On a busy machine. See shell/revive.js.
    "Canceled future for",  # JupyterLab's own questions, cut off by a restart.
)
_PANEL = "window.jupyterapp.shell.currentWidget"
_KERNEL_IDLE = f"""() => {{
    const kernel = {_PANEL}?.sessionContext?.session?.kernel;
    return kernel?.connectionStatus === "connected" && kernel.status === "idle"
        && [...{_PANEL}.model.cells].every(cell => cell.executionState !== "running");
}}"""
_OUTPUTS = f"[...{_PANEL}.model.cells].flatMap(cell => cell.outputs?.toJSON() ?? [])"
# An idle kernel has only sent its widgets. Each is drawn once its own script has loaded.
_WIDGETS_DRAWN = f"""() => {{
    const mime = "application/vnd.jupyter.widget-view+json";
    const sent = {_OUTPUTS}.filter(output => output.data?.[mime]).length;
    const views = [...{_PANEL}.node.querySelectorAll(".jp-OutputArea-output")]
        .filter(view => view.dataset.mimeType === mime || view.matches(".lm-Panel"));
    const drawn = view => view.firstElementChild?.childNodes.length > 0
        || view.firstElementChild?.textContent || /Error/.test(view.textContent);
    return views.filter(drawn).length >= sent;
}}"""
_WATCH_KERNEL = f"""() => {{
    {_PANEL}.sessionContext.iopubMessage.connect((_, {{header, content}}) => {{
        if (header.msg_type === "error") reportKernelError(content.ename + ": " + content.evalue);
    }});
}}"""
_ERROR_OUTPUTS = f"""() => [
    ...{_OUTPUTS}
        .filter(output => output.output_type === "error" || output.name === "stderr")
        .map(output => output.text ?? `${{output.ename}}: ${{output.evalue}}`),
    ...[...document.querySelectorAll(".jp-OutputArea-output")]
        .map(output => output.textContent)
        .filter(text => /Error displaying widget|Click to show javascript error/.test(text)),
]"""
_EXECUTE = f"""async ([code, user_expressions]) => {{
    const kernel = {_PANEL}.sessionContext.session.kernel;
    const request = {{code, user_expressions, store_history: false, stop_on_error: false}};
    return (await kernel.requestExecute(request).done).content;
}}"""
# Most tests go straight to the cell that they are about.
_LIFT_PAUSES = """addEventListener("DOMContentLoaded", () => document.head.insertAdjacentHTML(
    "beforeend", "<style>body:not(.paused) .jp-Cell { display: block !important }</style>"))"""

# On the site, Python takes its students' ids and the order of its sets from this function.
_SEED_WORKER = """state => {
    crypto.getRandomValues = array => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        bytes.forEach((_, i) => bytes[i] = (state = state * 48271 % 2147483647) >> 8);
        return array;
    };
}"""


class LessonPage:
    def __init__(self, page, server_url):
        self.page, self.path = page, None
        self._seen, self._allowed = [], list(_HARMLESS)
        own = (f"{server_url}/", "blob:", "data:")

        def on_console(message):
            if message.type == "error":
                self._seen.append(f"console: {message.text} ({message.location['url']})")

        def on_request(request):
            if not request.url.startswith(own):
                self._seen.append(f"outside request: {request.url}")

        dice = random.Random(random.random())

        def on_worker(worker):
            with suppress(Error):  # The page may have closed already.
                worker.evaluate(_SEED_WORKER, dice.randrange(1, 2**31 - 1))

        page.set_default_timeout(PATIENCE * 1000 / 3)
        page.set_default_navigation_timeout(PATIENCE * 1000)
        page.add_init_script(_LIFT_PAUSES)
        page.on("console", on_console)
        page.on("worker", on_worker)
        page.on("pageerror", lambda error: self._seen.append(f"uncaught: {error}"))
        page.context.on("request", on_request)
        page.expose_function("reportKernelError", lambda text: self._seen.append(f"kernel: {text}"))

    def wait_until_open(self):
        self._wait(f"() => window.jupyterapp && {_PANEL}?.context?.isReady")
        self._call("async () => { await window.jupyterapp.restored }")
        self._wait("() => !document.querySelector('#jupyterlab-splash')")
        self.wait_until_idle()
        self.page.evaluate(_WATCH_KERNEL)

    def wait_until_idle(self):
        self._wait(_KERNEL_IDLE)

    def command(self, name, **args):
        """Carry out a JupyterLab command, such as "docmanager:save", and wait for its end."""
        run = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self._call(run, [name, args])

    def run_all(self):
        """Run every cell and wait until every widget is drawn."""
        # JupyterLab would chase the last cell for a while, and pull the page from under a drag.
        self.page.evaluate(f"() => {{ {_PANEL}.content.scrollToItem = async () => {{}} }}")
        self.command("notebook:run-all-cells")
        self.page.evaluate(f"() => {{ delete {_PANEL}.content.scrollToItem }}")
        self.wait_until_drawn()

    def start_lesson(self):
        """Press "Start lesson", as a student does, and wait until every widget is drawn."""
        self.page.evaluate("""() => {
            window.lessonStarted = false;
            const {commands} = window.jupyterapp;
            commands.commandExecuted.connect((_, {id, result}) => {
                if (id === "notebook:restart-run-all") result.then(() => lessonStarted = true);
            });
        }""")
        self.page.locator("[data-jp-item-name=start-lesson]:visible").click()
        self._wait("() => window.lessonStarted")
        self.wait_until_drawn()

    def wait_until_drawn(self):
        self.wait_until_idle()
        self._wait(_WIDGETS_DRAWN)

    def restart_kernel(self, run=True):
        """Restart the kernel, and run every cell again."""
        self._call(f"async () => {{ await {_PANEL}.sessionContext.restartKernel() }}")
        self.wait_until_idle()
        if run:
            self.run_all()

    def keep_pauses(self):
        """Show the lesson as a student sees it. The test must close the page afterwards."""
        self.page.evaluate("document.body.classList.add('paused')")

    def set_theme(self, dark):
        is_set = f"() => document.body.dataset.jpThemeLight === '{str(not dark).lower()}'"
        if not self.page.evaluate(is_set):
            self.command("apputils:change-theme", theme=f"JupyterLab {'Dark' if dark else 'Light'}")
            self._wait(is_set)
            self._wait("() => !document.querySelector('#jupyterlab-splash')")

    def empty(self):
        """Stop the kernel and close the notebook unsaved, to leave the window as good as new."""
        self._call(f"""async () => {{
            const panel = {_PANEL};
            await panel.sessionContext.shutdown();
            panel.dispose();
            window.jupyterapp.shell.expandLeft();
        }}""")
        self._seen, self._allowed = [], list(_HARMLESS)

    def reload(self):
        self.page.reload()
        self.wait_until_open()

    def cell(self, index):
        """A locator for the cell at `index`, counted from 0."""
        return self.page.locator(".jp-Notebook:visible .jp-Cell").nth(index)

    def output(self, index):
        """A locator for the output of the cell at `index`."""
        return self.cell(index).locator(".jp-OutputArea")

    def execute(self, code):
        """Run statements in the kernel."""
        self._check(self._call(_EXECUTE, [code, {}]))

    def evaluate(self, expression):
        """The value of `expression` in the kernel if it is a literal, or else its repr."""
        reply = self._check(self._call(_EXECUTE, ["", {"value": f"repr(({expression}))"}]))
        result = self._check(reply["user_expressions"]["value"])
        text = ast.literal_eval(result["data"]["text/plain"])
        try:
            return ast.literal_eval(text)
        except (ValueError, SyntaxError):
            return text

    def wait_for_value(self, expression, expected):
        """Wait until `expression` equals `expected` in the kernel, as it should after a click."""
        deadline = time.monotonic() + PATIENCE / 6
        while (value := self.evaluate(expression)) != expected:
            assert time.monotonic() < deadline, f"{expression} is {value!r}, not {expected!r}"
            self.page.wait_for_timeout(50)

    def screenshot(self, path, locator=None):
        """Save a picture of the window, or of `locator` alone."""
        (locator or self.page).screenshot(path=str(path))

    def allow(self, text):
        """Do not count problems that contain `text`: the test causes them on purpose."""
        self._allowed.append(text)

    def problems(self):
        """Kernel and console errors, outside requests, error outputs and widgets' own errors."""
        shown = []
        if not self.page.is_closed():
            shown += [f"output: {text}" for text in self.page.evaluate(_ERROR_OUTPUTS)]
            errors = self.page.locator(".ll-error:visible").all_text_contents()
            shown += [f"widget: {text}" for text in errors]
        return [p for p in self._seen + shown if not any(text in p for text in self._allowed)]

    def close(self):
        """Close the window. Its kernel runs on, and its problems are remembered."""
        self._seen = self.problems()
        self.page.close()

    def _wait(self, condition):
        self.page.wait_for_function(condition, timeout=PATIENCE * 1000, polling=50)

    def _call(self, function, argument=None):
        # Playwright would wait for ever on a promise that never settles.
        limited = f"""argument => Promise.race([
            ({function})(argument),
            new Promise((_, fail) => setTimeout(fail, {PATIENCE * 1000}, new Error("timed out"))),
        ])"""
        return self.page.evaluate(limited, argument)

    @staticmethod
    def _check(reply):
        if reply["status"] != "ok":
            raise RuntimeError(f"In the kernel, {reply.get('ename')}: {reply.get('evalue')}")
        return reply
