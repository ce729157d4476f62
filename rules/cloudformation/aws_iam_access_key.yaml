Version: 1
ResourceType: {From: aws_iam_access_key, To: AWS::IAM::AccessKey}
Properties:
  user: UserName
  status: {To: Status, Default: Active}
  pgp_key: {Unsupported: CloudFormation cannot encrypt the secret key}
Attributes:
  id: {Value: ref()}
  secret: SecretAccessKey
  status: {Value: '"Active"'}
  key_fingerprint: {Value: 'given(self.pgp_key) ? unsupported("CloudFormation cannot encrypt the secret key") : null'}
  encrypted_secret: {Value: 'given(self.pgp_key) ? unsupported("CloudFormation cannot encrypt the secret key") : null'}
  encrypted_ses_smtp_password_v4: {Value: 'given(self.pgp_key) ? unsupported("CloudFormation cannot encrypt the secret key") : null'}
