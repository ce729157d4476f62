Version: 1
ResourceType: {From: aws_secretsmanager_secret, To: AWS::SecretsManager::Secret}
Let:
  name: 'first(self.name, given(self.name_prefix) ? unique_name(self.name_prefix) : null)'
Properties:
  description: Description
  kms_key_id: KmsKeyId
  replica: {To: ReplicaRegions, Type: List, Schema: {region: Region, kms_key_id: KmsKeyId}}
  force_overwrite_replica_secret: {Harmless: "it only matters where a secret of that name exists, which a check reports"}
  recovery_window_in_days: {Default: 30, Harmless: "it only governs deletion, which a check reports"}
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
  - When: 'given(self.replica) ? first(self.force_overwrite_replica_secret, false) : false'
    Argument: force_overwrite_replica_secret
    Code: differs
    Warning: Terraform overwrites a secret of this name in a replica's region, and a stack does not; delete that secret first
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  name: {Value: 'given(name) ? name : unsupported("CloudFormation does not tell the name that it gives a secret")'}
  replica: {Value: "[]"}
Checked:
  Against: requests
  Differences:
    - Sent: [ForceOverwriteReplicaSecret=true]
      Reason: CloudFormation has no such property, and the report says so
    - Written: [BlockPublicPolicy=false]
      Reason: the API blocks no policy unless asked, and CloudFormation does unless asked not to
    - ReadBack: [replica.kms_key_id=alias/secrets]
      Reason: the emulator forgets a replica's key
