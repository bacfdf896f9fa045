"""The errors that are shown to a player when input cannot be used."""


class Refusal(ValueError):
    """Input that cannot be used. Its text tells the player what is wrong and what is right."""


class SettingRefusal(Refusal):
    """A refusal that is caused by one setting. `setting` is the name of that setting."""

    def __init__(self, setting: str, reason: str) -> None:
        super().__init__(reason)
        self.setting = setting
