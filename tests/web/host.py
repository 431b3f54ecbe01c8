"""A web server that notes all that it is sent."""

from urllib.parse import quote

from scripts.web.serving import QuietHandler

FOLDER = "intranet/patient info/plainword/"


class Host:
    def __init__(self, root):
        self.root, self.folder = root, root / FOLDER
        self.origin = ""
        self.requests = []
        """The first line and the headers of each."""
        self.is_down = False
        self.has_a_page_for_everything = False

    @property
    def address(self):
        return self.origin + quote(FOLDER)

    def put(self, name, text):
        (path := self.folder / name).parent.mkdir(exist_ok=True)
        path.unlink(missing_ok=True)
        path.write_text(text, "utf-8")

    def handler(self):
        host = self

        class Handler(QuietHandler):
            def parse_request(self):
                is_read = super().parse_request()
                host.requests.append((self.requestline, str(self.headers)))
                self.close_connection = True
                return is_read and not host.is_down

            def send_error(self, code, *more):
                if not host.has_a_page_for_everything:
                    super().send_error(code, *more)
                    return
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(b"<!DOCTYPE html><p>Sorry, analgesic, we cannot find that.")

            def send_head(self):
                # Two edits within a second would look alike by their dates.
                del self.headers["If-Modified-Since"]
                return super().send_head()

        return Handler
