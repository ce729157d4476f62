Version: 1
ResourceType: {From: aws_iam_user_login_profile, To: Custom::LoginProfile}
Helper:
  Kind: login
  Allow:
    - {Actions: [secretsmanager:GetSecretValue], On: ref("Password")}
    - Actions: [iam:CreateLoginProfile, iam:GetLoginProfile, iam:UpdateLoginProfile, iam:DeleteLoginProfile]
      # A user's ARN holds a path, which its name does not tell.
      On: '["arn:${partition}:iam::${account}:user/${self.user}", "arn:${partition}:iam::${account}:user/*/${self.user}"]'
Properties:
  user: UserName
  password_reset_required: {To: ResetRequired, Default: false}
  password_length: {Default: 20}
  pgp_key: {Harmless: it only encrypts the password for Terraform's state}
Set:
  Secret: ref("Password")
Resources:
  Password:
    Type: AWS::SecretsManager::Secret
    # What is left are the signs that a password policy counts as symbols.
    Constants: {GenerateSecretString.ExcludeCharacters: '",./:;<>?\`~'}
    Set:
      Description: '"The first password of the IAM user ${self.user}"'
      GenerateSecretString.PasswordLength: self.password_length
Checks:
  - When: imported
    Error: the user has a password, so the final template would fail as it sets a first one; keep it in Terraform with an `import` constraint
  - When: 'true'
    Code: differs
    Warning: the password is kept in a secret of Secrets Manager, which is billed; read it there
Attributes:
  id: {Value: ref()}
  password: {Value: 'given(self.pgp_key) ? null : unsupported("the password is in a secret of the stack")'}
  key_fingerprint: {Value: 'given(self.pgp_key) ? unsupported("the stack does not encrypt the password") : null'}
  encrypted_password: {Value: 'given(self.pgp_key) ? unsupported("the stack does not encrypt the password") : null'}
