Version: 1
ResourceType: {From: aws_secretsmanager_secret, To: AWS::SecretsManager::Secret}
Let:
  name: 'first(self.name, given(self.name_prefix) ? unique_name(self.name_prefix) : null)'
Properties:
  description: Description
  kms_key_id: KmsKeyId
  replica: {To: ReplicaRegions, Type: List, Schema: {region: Region, kms_key_id: KmsKeyId}}
  force_overwrite_replica_secret: {Harmless: "the secret is the same, but a stack fails if a replica's region has a secret of that name"}
  recovery_window_in_days: {Default: 30, Harmless: "the secret is the same, but a stack deletes it with no recovery window"}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set: {Name: name}
Resources:
  Policy:
    Type: AWS::SecretsManager::ResourcePolicy
    When: given(self.policy)
    Set: {SecretId: ref(), ResourcePolicy: document(self.policy)}
    Constants: {BlockPublicPolicy: false}
Checks:
  - {When: self.recovery_window_in_days != 0, Argument: recovery_window_in_days, Warning: "Terraform deletes a secret after a recovery window, and a stack deletes it at once; set prevent_destroy to keep it"}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  name: {Value: 'given(name) ? name : unsupported("CloudFormation does not tell the name that it gives a secret")'}
  replica: {Value: "[]"}
