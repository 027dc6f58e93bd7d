package harness

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Browse serves the folder site on loopback and runs a script against it in Chromium. The script is
// a CommonJS module that exports `async ({ page, url, args }) => {}`, where page is Playwright's and
// url ends in a slash. The test fails if the script throws, if a page logs an error, or if a page
// asks for anything from another server. Browse returns what the script printed.
func Browse(t testing.TB, site, script string, args ...string) string {
	t.Helper()
	chromium, err := exec.LookPath(cmp.Or(os.Getenv("DISCOGEN_CHROMIUM"), "chromium"))
	if err != nil {
		t.Fatalf("%v: install Chromium, or set DISCOGEN_CHROMIUM to its path", err)
	}
	script, err = filepath.Abs(script)
	if err != nil {
		t.Fatal(err)
	}
	files := http.NewServeMux()
	files.Handle("/", http.FileServer(http.Dir(site)))
	files.HandleFunc("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusNoContent)
	})
	server := httptest.NewServer(files)
	defer server.Close()

	env := []string{"NODE_PATH=" + filepath.Dir(Tool(t, "node_modules/playwright-core"))}
	launch := []string{Repo("golden", "e2e", "harness", "browser.cjs"), chromium, script, server.URL + "/"}
	return Run(t, ".", env, "node", append(launch, args...)...)
}
