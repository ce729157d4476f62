Version: 1
Draft: true
ResourceType: {From: aws_paymentcryptography_key_alias, To: AWS::PaymentCryptography::Alias}
Properties:
  alias_name: AliasName
  key_arn: KeyArn
Attributes:
  id: {Value: ref()}
