"""Run `hypocap run` over stand-in networks again and again, stopping it one moment later each time.

Usage: python interrupted.py kill|interrupt|full ARGUMENT... Run n writes to the folder n. A moment is any
opening, renaming or removal of an output, or any frame; a full disk is a limit on the size of a file.
"""

import itertools
import os
import resource
import signal
import sys

import fake_pipeline

from hypocap.jobs import overlays


def stop_at(moment, how, folder):
    if how == "full":
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(200 * 1.7**moment),) * 2)
        return
    moments = itertools.count()

    def hook(event, arguments):
        ours = event in ("open", "os.rename", "os.remove", "os.rmdir") and str(arguments[0]).startswith(
            folder
        )
        if (ours or event == "frame") and next(moments) == moment:
            signal.raise_signal(signal.SIGKILL if how == "kill" else signal.SIGINT)

    sys.addaudithook(hook)


def paint(self, frame, people):
    sys.audit("frame", None)
    return frame.rgb


def main(how, *arguments):
    fake_pipeline.install()
    overlays.Painter.paint = paint
    signal.signal(signal.SIGINT, signal.default_int_handler)
    fake_pipeline.run(*arguments, "-o", "whole")  # This also imports everything once, for all the forks.
    for moment in range(0, 500, 3 if how == "interrupt" else 1):
        if not (child := os.fork()):
            stop_at(moment, how, f"{moment}/")
            os._exit(fake_pipeline.run(*arguments, "-o", moment))
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if not code:
            return
        assert code == {"kill": -signal.SIGKILL, "interrupt": 130, "full": 1}[how]


if __name__ == "__main__":
    main(*sys.argv[1:])
