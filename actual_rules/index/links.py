"""The symbolic links in a rules folder, through which other files state rules."""

import os
from contextlib import suppress

from actual_rules.system.repository import relative_to


def rule_links(root: str, folder: str) -> dict[str, str]:
    """From each link's target to the link, both from the repository's top. `folder` may be one."""
    links, waiting = [folder] if os.path.realpath(folder) != folder else [], [folder]
    for each in waiting:
        with suppress(OSError), os.scandir(each) as entries:
            for entry in entries:
                if entry.is_symlink():
                    links.append(entry.path)
                elif entry.is_dir():
                    waiting.append(entry.path)
    ends = ((relative_to(os.path.realpath(link), root), relative_to(link, root)) for link in links)
    return {target: link for target, link in ends if target and link}
