package sdk

import (
	"encoding/json"

	"github.com/discogen/discogen/gen/internal/model"
)

// IsEncoded reports whether a provider's setting travels as JSON text. It comes back so too, and
// therefore has no output.
func IsEncoded(setting *model.Field) bool { return setting.Type.Kind != model.KindString }

// StackSettings returns the settings as an SDK's config module has them. That reads the stack's
// configuration alone, so its docs must not promise the environment variables that the provider reads.
func StackSettings(index *model.Index) []*model.Field {
	settings := index.Settings()
	for i, setting := range settings {
		settings[i] = new(*setting)
		settings[i].Env = nil
	}
	return settings
}

// PluginFile is the file from which Pulumi learns which provider a Python or Go program needs.
const PluginFile = "pulumi-plugin.json"

// Plugin returns the content of PluginFile.
func Plugin(pkg *model.Header) []byte {
	content, _ := json.MarshalIndent(struct { // strings always encode
		Resource bool   `json:"resource"`
		Name     string `json:"name"`
		Version  string `json:"version"`
		Server   string `json:"server,omitempty"`
	}{true, pkg.Name, pkg.Version, pkg.PluginDownloadURL}, "", "  ")
	return append(content, '\n')
}
