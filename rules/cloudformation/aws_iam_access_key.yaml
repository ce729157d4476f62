Version: 1
ResourceType: {From: aws_iam_access_key, To: AWS::IAM::AccessKey}
Properties:
  user: UserName
  status: Status
  pgp_key: {Unsupported: CloudFormation cannot encrypt the secret key}
Attributes:
  id: {Value: ref()}
  secret: SecretAccessKey
  status: {Value: '"Active"'}
