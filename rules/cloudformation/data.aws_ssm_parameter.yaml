Version: 1
ResourceType: {From: data.aws_ssm_parameter, To: Custom::Parameter}
Helper:
  Kind: plain_parameter
  Allow: [{Actions: [ssm:GetParameter], On: arn}]
Let:
  is_arn: startswith(self.name, "arn:")
  # A name may end in a version or a label. AWS's own parameters lie in no account.
  path: 'cut(self.name, ":")[0]'
  owner: 'startswith(path, "/aws/") ? "" : account'
  arn: 'is_arn ? self.name : "arn:${partition}:ssm:${region}:${owner}:parameter${startswith(path, "/") ? "" : "/"}${path}"'
  plain: 'any_text(stored("ssm", self.name))'
  secure: 'any_text(stored("ssm-secure", self.name))'
  answer: any_text(att("Value"))
  # The function leaves this empty attribute out, and so fails the stack, if the value needs escaping.
  quotable_answer: '"${att("Value")}${att("Quotable")}"'
  seems_secure: 'first(self.with_decryption, anytrue([for word in ["password", "secret", "token", "api-key", "api_key", "private", "credentials"] : mentions(self.name, word)]))'
Set: {Name: self.name}
Properties:
  with_decryption: {Harmless: it only tells which type the parameter is likely to have}
Attributes:
  arn: {Value: arn}
  id: {Value: 'is_arn ? null : path'}
  insecure_value: {Value: 'either(plain, answer, quotable_answer)'}
  value:
    Value: 'seems_secure ? either(secure) : either(self.with_decryption == false ? null : secure, plain, answer, quotable_answer)'
    Warning: >-
      the source does not say the parameter's type. The stack reads a SecureString for a password, and otherwise a String. It fails if
      the type is the other one; then give the value. Read insecure_value to say that it is a String
