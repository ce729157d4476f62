package git

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"
)

// Only an error that wraps ErrTransient is worth a retry.
var (
	// ErrTransient marks a fault that may pass: the network, the server, the
	// local disk, or the caller's context ending.
	ErrTransient = errors.New("temporary failure")
	// ErrNotFound marks a repository or ref that does not exist.
	ErrNotFound = errors.New("not found")
	// ErrDenied marks a refusal by the policy or the server, or a server that
	// could not prove its identity.
	ErrDenied = errors.New("denied")
	// ErrLimit marks a checkout that went over its time or size limit.
	ErrLimit = errors.New("limit exceeded")
)

// failure is a run of git that exited with an error.
type failure struct {
	said    string // for people, without secrets
	subject string // for matching: lower case, without the names that git quotes
}

var (
	userinfo = regexp.MustCompile(`://[^/\s]*@`)
	quoted   = regexp.MustCompile(`(?m)(^|\s)'[^'\n]*'`)

	noRef      = regexp.MustCompile(`couldn't find remote ref|not our ref|unadvertised object|no such remote ref`)
	noShallow  = regexp.MustCompile(`does not support shallow`)
	otherHash  = regexp.MustCompile(`mismatched algorithms|does not support our object format`)
	redirected = regexp.MustCompile(`returned error: 30\d`)
	busy       = regexp.MustCompile(`returned error: (408|429|5\d\d)|http (408|429|5\d\d)`)
	noAnswer   = regexp.MustCompile(`(could not resolve|unable to look up|(failed|unable) to connect|connect to host|(connection|operation) timed out).*`)
	refused    = regexp.MustCompile(`returned error: 40[137]|authentication failed|could not read (username|password)|` +
		`permission denied|access denied|host key verification failed|certificate|dubious ownership|transport.* not allowed`)
	noRepo = regexp.MustCompile(`returned error: 4\d\d|repository.* not found|could not be found|not a git repository|` +
		`does not appear to be a git repository|is this a git repository|not exported`)
)

func newFailure(stderr string, secrets []string) *failure {
	said := userinfo.ReplaceAllString(stderr, "://")
	for _, s := range secrets {
		if s != "" {
			said = strings.ReplaceAll(said, s, "***")
		}
	}
	said = strings.Join(strings.FieldsFunc(said, unicode.IsControl), "; ")
	return &failure{said: said, subject: strings.ToLower(quoted.ReplaceAllString(stderr, " "))}
}

func (f *failure) Error() string { return "git said: " + f.said }

// says reports whether err is a failure of git whose words match. Git exits alike for
// every cause, so its words are all there is to go by.
func says(err error, pattern *regexp.Regexp) bool {
	var f *failure
	return errors.As(err, &f) && pattern.MatchString(f.subject)
}

// explain sorts a failure to reach a repository by cause. One that it does not
// know counts as transient: a needless retry costs less than a lost job.
func explain(err error) error {
	var f *failure
	switch {
	case !errors.As(err, &f):
		return err
	case says(err, busy):
		return transient(err)
	case says(err, noAnswer):
		return Unreachable{Why: noAnswer.FindString(f.subject)}
	case says(err, refused):
		return fmt.Errorf("%w: check the URL, the credentials and that the host is trusted (%w)", ErrDenied, err)
	case says(err, noRepo):
		return fmt.Errorf("repository %w: check the URL, and the credentials if it is private (%w)", ErrNotFound, err)
	}
	return transient(err)
}

func transient(err error) error { return fmt.Errorf("%w: %w", ErrTransient, err) }

// Unreachable is the ErrTransient of a server that gave no answer at all.
type Unreachable struct {
	// Why holds for the whole server: it names no repository.
	Why string
}

func (u Unreachable) Error() string { return "the host cannot be reached (" + u.Why + ")" }
func (u Unreachable) Unwrap() error { return ErrTransient }

// Silence returns the error for a server that has sent nothing for so long.
func Silence(patience time.Duration) error {
	return Unreachable{Why: "no answer in " + patience.Round(time.Millisecond).String()}
}

// TooSlow returns the error for a download that is over its time limit.
func TooSlow(limit time.Duration) error {
	return fmt.Errorf("%w: not done within the time limit STACKFERRY_MAX_CLONE_TIME=%s; raise it or submit a local path", ErrLimit, limit)
}

func notFollowed(why error) error {
	if says(why, busy) || says(why, noAnswer) {
		return explain(why)
	}
	return fmt.Errorf("%w: the server redirects, but %w; use the repository's present URL", ErrDenied, why)
}

func refNotFound(ref string) error {
	if ref == "HEAD" {
		return fmt.Errorf("default branch %w: the repository may be empty; name a ref", ErrNotFound)
	}
	return fmt.Errorf("ref %q %w: name a branch, a tag or an unambiguous commit", ref, ErrNotFound)
}

func tooLarge(limit int64) error {
	return fmt.Errorf("%w: the repository is larger than the size limit STACKFERRY_MAX_CLONE_BYTES=%d; raise it or submit a local path", ErrLimit, limit)
}
