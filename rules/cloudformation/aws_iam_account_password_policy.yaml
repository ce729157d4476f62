Version: 1
ResourceType: {From: aws_iam_account_password_policy, To: Custom::PasswordPolicy}
Helper:
  Kind: call
  Allow:
    - {Actions: [iam:UpdateAccountPasswordPolicy, iam:DeleteAccountPasswordPolicy], On: '"*"'}
Constants:
  Service: iam
  Create.Action: UpdateAccountPasswordPolicy
  Delete: {Action: DeleteAccountPasswordPolicy, Ignore: [NoSuchEntity]}
Properties:
  allow_users_to_change_password: {To: Create.Parameters.AllowUsersToChangePassword, Default: true}
  hard_expiry: Create.Parameters.HardExpiry
  max_password_age: {To: Create.Parameters.MaxPasswordAge, ZeroIsUnset: true}
  minimum_password_length: {To: Create.Parameters.MinimumPasswordLength, Default: 6}
  password_reuse_prevention: {To: Create.Parameters.PasswordReusePrevention, ZeroIsUnset: true}
  require_lowercase_characters: Create.Parameters.RequireLowercaseCharacters
  require_numbers: Create.Parameters.RequireNumbers
  require_symbols: Create.Parameters.RequireSymbols
  require_uppercase_characters: Create.Parameters.RequireUppercaseCharacters
Attributes:
  id: {Value: '"iam-account-password-policy"'}
  expire_passwords: {Value: 'first(self.max_password_age, 0) > 0'}
