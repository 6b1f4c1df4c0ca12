"""A real JupyterLab, started by our own command, and notebooks in it."""

import itertools
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat

from .quiz import QuizOnPage
from .table import TableOnPage

TOKEN = "for-tests"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def server(command, port, log, environment=None):
    """Runs a command until the block ends, once it listens on `port`."""
    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=environment)
    try:
        deadline = time.monotonic() + 120
        while True:
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            try:
                socket.create_connection(("127.0.0.1", port), timeout=5).close()
                break
            except OSError:
                time.sleep(0.2)
        yield process
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()


def private_environment(home):
    places = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    return os.environ | {name: str(home / name.lower()) for name in [*places, "XDG_CONFIG_HOME"]}


def write_notebook(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)


@contextmanager
def jupyterlab(home, python=sys.executable, is_ours=True):
    """Keeps all of Jupyter's files under `home`, and asks nothing of the internet."""
    port = free_port()
    settings = home / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    (home / "lessons").mkdir(exist_ok=True)
    options = [home / "lessons", "--no-browser", "--port", str(port)]
    ours, plain = (
        ["yahtzee_widget", "lab", *options, "--"],
        ["jupyterlab", *options, "--allow-root"],
    )
    command = [
        *(python, "-m", *(ours if is_ours else plain)),
        *("--ip=127.0.0.1", f"--IdentityProvider.token={TOKEN}"),
        *("--expose-app-in-browser", "--JupyterNotebookApp.expose_app_in_browser=True"),
        "--LabApp.extension_manager=readonly",
    ]
    url = f"http://127.0.0.1:{port}"
    with server(command, port, home / "lab.log", private_environment(home)):
        yield Lab(url, home / "lessons")


class Lab:
    def __init__(self, url, folder):
        self.url, self.folder = url, folder
        self.numbers = itertools.count()

    def notebook(self, page, *sources, app="lab"):
        """Opens a new notebook of these cells, and runs them."""
        name = f"test-{next(self.numbers)}"
        write_notebook(self.folder / f"{name}.ipynb", *sources)
        view = f"lab/workspaces/{name}/tree" if app == "lab" else app
        page.goto(f"{self.url}/{view}/{name}.ipynb?token={TOKEN}")
        notebook = Notebook(page)
        notebook.command("notebook:run-all-cells")
        return notebook


class Widgets:
    """Ours on a page or in a frame, in order."""

    def __init__(self, page):
        self.page = page

    def table(self, index=0):
        return TableOnPage(self.page.locator(".yahtzee-widget").nth(index))

    def quiz(self, index=0):
        return QuizOnPage(self.page.locator(".yahtzee-widget").nth(index))


class Notebook(Widgets):
    """The notebook in front, in JupyterLab or JupyterLite."""

    KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"

    def __init__(self, page):
        super().__init__(page)
        page.wait_for_function(f"{self.KERNEL}?.status === 'idle'", timeout=120_000)

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def run_cell(self, index):
        """Returns once its old output has gone."""
        panel = "jupyterapp.shell.currentWidget"
        self.page.evaluate(f"void ({panel}.content.activeCellIndex = {index})")
        self.command("notebook:run-cell")

    def start(self, code):
        """Sends code to the kernel, and doesn't wait for it."""
        self.page.evaluate(f"code => void {self.KERNEL}.requestExecute({{code}})", code)

    def python(self, code):
        """Runs code in the kernel, after any clicks so far, and returns what it printed."""
        printed, reply = self.page.evaluate(
            f"""async code => {{
                const request = {self.KERNEL}.requestExecute({{code}});
                let printed = "";
                request.onIOPub = ({{content}}) => {{ printed += content.text ?? "" }};
                const reply = await request.done;
                return [printed, reply.content];
            }}""",
            code,
        )
        assert reply["status"] == "ok", reply
        return printed.strip()

    def shut_down(self):
        self.page.evaluate("jupyterapp.serviceManager.sessions.refreshRunning()")
        self.page.evaluate(
            """() => Promise.all([...jupyterapp.serviceManager.sessions.running()]
                .map(({id}) => jupyterapp.serviceManager.sessions.shutdown(id)))"""
        )
