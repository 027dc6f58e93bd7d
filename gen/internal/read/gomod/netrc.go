package gomod

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// netrcLogin returns what the user's .netrc has for a server. Like the go command, it gives nothing for plain HTTP.
func netrcLogin(server *url.URL) (user, password string) {
	if server.Scheme != "https" {
		return "", ""
	}
	machine, words := "", strings.Fields(readNetrc())
	for ; len(words) > 1 && words[0] != "default" && (user == "" || password == ""); words = words[2:] {
		switch key, value := words[0], words[1]; {
		case key == "machine":
			machine, user, password = value, "", ""
		case machine != server.Host:
		case key == "login":
			user = value
		case key == "password":
			password = value
		}
	}
	return user, password
}

// readNetrc returns the lines that hold settings, and so no comment or macro.
func readNetrc() string {
	files := []string{os.Getenv("NETRC")}
	if home, err := os.UserHomeDir(); files[0] == "" && err == nil {
		files = []string{filepath.Join(home, ".netrc"), filepath.Join(home, "_netrc")}
	}
	var settings strings.Builder
	for _, file := range files {
		content, _ := os.ReadFile(file) // most machines have none
		inMacro := false
		for line := range strings.Lines(string(content)) {
			trimmed := strings.TrimSpace(line)
			inMacro = inMacro && trimmed != "" || strings.HasPrefix(trimmed, "macdef")
			if !inMacro && !strings.HasPrefix(trimmed, "#") {
				settings.WriteString(trimmed + "\n")
			}
		}
	}
	return settings.String()
}
