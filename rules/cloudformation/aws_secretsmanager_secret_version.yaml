Version: 1
ResourceType: {From: aws_secretsmanager_secret_version}
Properties:
  secret_string: {To: SecretString, Secret: true}
  secret_string_wo: {To: SecretString, Secret: true}
  secret_string_wo_version: {Harmless: it only tells Terraform when to send the value again}
  secret_binary: {Secret: true, Unsupported: CloudFormation stores text only}
  version_stages: {Only: [AWSCURRENT], Harmless: a secret's value is its current version}
Fold:
  - {Into: self.secret_id, Type: aws_secretsmanager_secret}
Attributes:
  arn: {Value: ref()}
  secret_arn: {Value: ref()}
  # Only a JSON key of a secret whose text conversion cannot see is read this way.
  secret_string: {Value: 'any_text(stored("secretsmanager", ref()))'}
Checked:
  Against: requests
  Differences:
    - Sent: [VersionStages=AWSCURRENT]
      Reason: the value that a stack gives a secret is its current version
