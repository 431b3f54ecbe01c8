"""The second reader's real models, where `plainword download` put them."""

from importlib.util import find_spec

import plainword
from plainword.deep.files import FILES, models_folder
from tests.programs import missing

# Found on import, since each test has a home folder of its own.
FOLDER = models_folder(None)


def deep_settings():
    if not find_spec("onnxruntime"):
        missing("the extra `deep`")
    if not all(file.path_in(FOLDER).exists() for file in FILES):
        missing("`plainword download` to be run")
    return plainword.Settings(deep=True, deep_models=FOLDER)
