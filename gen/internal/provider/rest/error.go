package rest

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/discogen/discogen/gen/internal/provider/value"
)

// Error is a request or an operation that failed.
type Error struct {
	Call    string // "GET https://host/path", or "operation NAME"
	Status  int    // of HTTP; zero if no answer came
	Message string // the server's own words
	// Unsure says that some attempt may have taken effect all the same.
	Unsure bool

	reasons    []string // machine-readable: "ALREADY_EXISTS", "rateLimitExceeded"
	webPage    bool
	transient  bool
	retryAfter time.Duration
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return e.Call + ": " + e.Message
	}
	return strings.TrimSuffix(fmt.Sprintf("%s: %d %s: %s", e.Call, e.Status, http.StatusText(e.Status), e.Message), ": ")
}

// ErrNotFound says that a resource is absent, where no 404 says so.
var ErrNotFound = errors.New("the resource does not exist")

// IsNotFound reports whether err says that the resource does not exist.
func IsNotFound(err error) bool {
	if errors.Is(err, ErrNotFound) {
		return true
	}
	if failure, ok := errors.AsType[*Error](err); ok && failure.Status != 0 {
		// A web page comes from a wrong endpoint or a proxy, and says nothing of the resource.
		return !failure.webPage && (failure.Status == http.StatusNotFound || failure.Status == http.StatusGone)
	}
	return is(err, nil, "NOT_FOUND", "RESOURCE_NOT_FOUND")
}

var mentionsEtag = regexp.MustCompile(`(?i)\betags?\b`)

// IsConflict reports whether err says that the resource changed since it was read, or is busy.
func IsConflict(err error) bool {
	// APIs from before 2021 answer a stale etag with a code that has many other uses (AIP-154).
	if failure, ok := errors.AsType[*Error](err); ok && is(err, nil, "FAILED_PRECONDITION") && mentionsEtag.MatchString(failure.Message) {
		return true
	}
	return is(err, []int{http.StatusConflict, http.StatusPreconditionFailed}, "ABORTED", "CONDITION_NOT_MET") && !is(err, nil, "ALREADY_EXISTS")
}

// IsTaken reports whether err says that there is a resource of that name already.
func IsTaken(err error) bool {
	return is(err, []int{http.StatusConflict}, "ALREADY_EXISTS", "RESOURCE_ALREADY_EXISTS") && !IsAborted(err)
}

// IsAborted reports whether the server gave the request up because of another, and did nothing.
func IsAborted(err error) bool { return is(err, nil, "ABORTED") && !IsUnsure(err) }

// isBusy reports whether the server refused a request in the way that it does during another operation.
func isBusy(err error) bool {
	return is(err, []int{http.StatusConflict}) && is(err, nil, "ABORTED")
}

// IsInvalid reports whether err is Google's refusal of the value of that query parameter.
func IsInvalid(err error, parameter string) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Status == http.StatusBadRequest && strings.HasPrefix(failure.Message, "Invalid value for field '"+parameter+"'")
}

// IsUnsure reports whether the request that failed with err may have taken effect.
func IsUnsure(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Unsure
}

func is(err error, statuses []int, reasons ...string) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && (slices.Contains(statuses, failure.Status) ||
		slices.ContainsFunc(failure.reasons, func(reason string) bool { return slices.Contains(reasons, reason) }))
}

func brokenConnection(call string, err error, connected bool) *Error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // the wrapper quotes the query, which may hold a key
	}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	dns, _ := errors.AsType[*net.DNSError](err)
	lasting := untrusted || tooLarge || dns != nil && dns.IsNotFound
	return &Error{Call: call, Message: err.Error(), Unsure: connected, transient: !lasting}
}

// comeBackLater holds the reasons with which Google's older APIs mark a 400, 403 or 409 that will pass.
var comeBackLater = []string{"rateLimitExceeded", "userRateLimitExceeded", "resourceNotReady", "operationInProgress"}

func refusal(call string, response *http.Response, text string) *Error {
	body, _ := decode([]byte(text))
	if inner := value.AsMap(value.At(body, "error")); inner != nil {
		body = inner
	}
	status := response.StatusCode
	failure := describe(call, body)
	failure.Status = status
	failure.webPage = body == nil && text != "" && strings.HasPrefix(response.Header.Get("Content-Type"), "text/html")
	failure.Message = cmp.Or(failure.Message, strings.TrimSpace(text))
	failure.Unsure = status >= http.StatusInternalServerError && status != http.StatusNotImplemented
	// A later attempt that succeeded would hide a loss of data, which the user has to hear of (AIP-194).
	failure.transient = failure.Unsure && !is(failure, nil, "DATA_LOSS") ||
		is(failure, []int{http.StatusTooManyRequests, http.StatusRequestTimeout}, comeBackLater...)
	header := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil {
		failure.retryAfter = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(header); err == nil {
		failure.retryAfter = time.Until(date)
	}
	return failure
}

// rpcCodes names the google.rpc.Code values that the provider acts on.
var rpcCodes = map[string]string{"5": "NOT_FOUND", "6": "ALREADY_EXISTS", "10": "ABORTED"}

// describe reads an error object: a google.rpc.Status, a list of errors, or problem details.
func describe(call string, body any) *Error {
	failure := &Error{Call: call}
	var messages []string
	var read func(v any)
	read = func(v any) {
		for _, item := range value.AsList(v) {
			read(item)
		}
		object := value.AsMap(v)
		message := value.Text(v)
		for _, key := range []string{"message", "detail", "description", "error_description", "title", "error"} {
			message = cmp.Or(message, value.Text(object[key]))
		}
		if field := value.Text(object["field"]); field != "" && message != "" {
			message = field + ": " + message
		}
		if message != "" && !slices.Contains(messages, message) {
			messages = append(messages, message)
		}
		if object == nil {
			return
		}
		code := value.Text(object["code"])
		failure.reasons = append(failure.reasons, cmp.Or(rpcCodes[code], code), value.Text(object["status"]), value.Text(object["reason"]))
		if delay, err := time.ParseDuration(value.Text(object["retryDelay"])); err == nil {
			failure.retryAfter = delay
		}
		for _, key := range []string{"errors", "details", "fieldViolations", "violations"} {
			read(object[key])
		}
	}
	read(body)
	failure.Message = strings.Join(messages, "; ")
	return failure
}
