package web

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// withNetrcLogin gives a request that has no login the one in the user's .netrc. Like the go command, it sends none
// over plain HTTP.
func withNetrcLogin(request *http.Request) *http.Request {
	if request.URL.Scheme != "https" || request.Header.Get("Authorization") != "" {
		return request
	}
	for _, entry := range parseNetrc(readNetrc()) {
		if entry["machine"] == request.URL.Host && entry["login"] != "" {
			request = request.Clone(request.Context())
			request.SetBasicAuth(entry["login"], entry["password"])
			break
		}
	}
	return request
}

func readNetrc() string {
	files := []string{os.Getenv("NETRC")}
	if home, err := os.UserHomeDir(); files[0] == "" && err == nil {
		files = []string{filepath.Join(home, ".netrc"), filepath.Join(home, "_netrc")}
	}
	for _, file := range files {
		if content, err := os.ReadFile(file); err == nil {
			return string(content)
		}
	}
	return ""
}

// parseNetrc returns the settings of each machine. It stops at the default, which would go to any server.
func parseNetrc(content string) (entries []map[string]string) {
	for pair := range slices.Chunk(netrcWords(content), 2) {
		if len(pair) < 2 || pair[0] == "default" {
			break
		}
		key, value := pair[0], pair[1]
		if key == "machine" || entries == nil {
			entries = append(entries, map[string]string{})
		}
		entries[len(entries)-1][key] = value
	}
	return entries
}

// netrcWords leaves out comments and macros. A macro ends at an empty line.
func netrcWords(content string) (words []string) {
	inMacro := false
	for line := range strings.Lines(content) {
		switch fields := strings.Fields(line); {
		case len(fields) == 0:
			inMacro = false
		case fields[0] == "macdef":
			inMacro = true
		case !inMacro && !strings.HasPrefix(fields[0], "#"):
			words = append(words, fields...)
		}
	}
	return words
}
