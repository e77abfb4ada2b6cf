"""One notebook, open in JupyterLab."""

WAIT_MS = 90_000
PANEL = "window.jupyterapp.shell.currentWidget"
KERNEL = f"{PANEL}.sessionContext.session.kernel"


class Tab:
    """`page` is Playwright's page, `labs` finds every lab, `page_errors` lists script errors."""

    def __init__(self, page):
        self.page = page
        self.labs = page.locator(".cl-lab")
        self.page_errors = []
        page.on("pageerror", lambda error: self.page_errors.append(str(error)))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        """Shut the kernel down and close the tab."""
        if not self.page.is_closed():
            self.page.evaluate("() => window.jupyterapp.serviceManager.sessions.shutdownAll()")
            self.page.context.close()

    def wait_until_ready(self):
        """Wait until the notebook shows and its kernel answers."""
        self.page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel
                     ?.connectionStatus === "connected"
                     && !document.querySelector("#jupyterlab-splash")""",
            timeout=WAIT_MS,
        )
        self.wait_for_idle()

    def wait_for_idle(self):
        """Wait until the kernel has answered all that was sent, and the page has been painted."""
        self.evaluate("None")
        self.page.evaluate(
            "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def command(self, name, **arguments):
        """Run one of JupyterLab's commands, such as "docmanager:save", and wait for it."""
        self._wait_for("window.jupyterapp.commands.execute(...input)", [name, arguments])

    def run_all(self):
        """Run every cell. A cell that raises fails the test."""
        self.command("notebook:run-all-cells")
        self.wait_for_idle()
        if errors := self.cell_errors():
            raise AssertionError(f"A cell raised: {errors[0]}")

    def run_cell(self, index, wait=True):
        """Run one cell, counted from 0 over cells of all types."""
        self.page.evaluate(
            f"""index => {{
                {PANEL}.content.deselectAll();
                {PANEL}.content.activeCellIndex = index;
                window.jupyterapp.commands.execute("notebook:run-cell");
            }}""",
            index,
        )
        if wait:
            prompt = self.cell(index).locator(".jp-InputPrompt", has_text="*")
            self.wait_for_idle()
            prompt.wait_for(state="detached", timeout=WAIT_MS)

    def evaluate(self, expression):
        """The repr of a Python expression in the kernel, with no cell involved."""
        reply = self._wait_for(
            f"{KERNEL}.requestExecute(input).done.then(reply => reply.content)",
            {"code": "", "silent": True, "user_expressions": {"it": expression}},
        )
        if reply["status"] == "aborted":  # It was queued behind a cell that raised.
            return self.evaluate(expression)
        value = reply["user_expressions"]["it"]
        if value["status"] != "ok":
            raise AssertionError(f"{expression} raised {value['ename']}: {value['evalue']}")
        return value["data"]["text/plain"]

    def reload(self):
        """Save, and load the page again. The kernel lives on."""
        self.command("docmanager:save")
        self.page.reload()
        self.wait_until_ready()

    def restart_kernel(self):
        self._wait_for(f"{PANEL}.sessionContext.restartKernel()")
        self.wait_until_ready()

    def cell(self, index):
        """A locator for one cell, with its output."""
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index)

    def sources(self):
        """The text of every cell."""
        return [cell["source"] for cell in self._cells()]

    def cell_errors(self):
        """What each failed cell raised."""
        outputs = [output for cell in self._cells() for output in cell.get("outputs", [])]
        return [f"{each['ename']}: {each['evalue']}" for each in outputs if "ename" in each]

    def _cells(self):
        return self.page.evaluate(f"() => {PANEL}.model.toJSON().cells")

    def _wait_for(self, promise, argument=None):
        """The plain value of a JavaScript promise. Playwright alone would wait forever."""
        return self.page.evaluate(
            f"""input => Promise.race([
                {promise}.then(value => value?.constructor === Object ? value : null),
                new Promise((_, fail) => setTimeout(fail, {WAIT_MS}, new Error("No answer"))),
            ])""",
            argument,
        )
