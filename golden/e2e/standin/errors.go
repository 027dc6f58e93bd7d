package standin

import (
	"fmt"
	"net/http"
)

// refusal is an error as Google's APIs report it.
type refusal struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Status  string `json:"status"`
}

func (r *refusal) Error() string { return r.Message }

func refuse(code int, status, format string, args ...any) error {
	return &refusal{code, fmt.Sprintf(format, args...), status}
}

func invalid(format string, args ...any) error {
	return refuse(http.StatusBadRequest, "INVALID_ARGUMENT", format, args...)
}

func failedPrecondition(format string, args ...any) error {
	return refuse(http.StatusBadRequest, "FAILED_PRECONDITION", format, args...)
}

func notFound(name string) error {
	return refuse(http.StatusNotFound, "NOT_FOUND", "Resource '%s' was not found", name)
}

func alreadyExists(name string) error {
	return refuse(http.StatusConflict, "ALREADY_EXISTS", "Resource '%s' already exists", name)
}

// unknownEffect is a 400, not a 501, so that no client spends time on retries.
func unknownEffect(c *call) error {
	return refuse(http.StatusBadRequest, "UNIMPLEMENTED", "the stand-in cannot tell from the document what %s does",
		c.ID)
}
