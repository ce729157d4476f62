Version: 1
ResourceType: {From: aws_ssm_parameter, To: AWS::SSM::Parameter}
Properties:
  name: Name
  type: Type
  value: {To: Value, SecretWhen: {type: SecureString}}
  insecure_value: Value
  value_wo: {To: Value, Secret: true}
  value_wo_version: {Harmless: it only tells Terraform when to send the value again}
  description: Description
  allowed_pattern: AllowedPattern
  data_type: {To: DataType, Only: [text, "aws:ec2:image"]}
  tier: Tier
  key_id: {Harmless: only a SecureString is encrypted}
  overwrite: {Harmless: "it only matters where the parameter exists, which a check reports"}
  tags: Tags
Cases:
  - When: self.type == "SecureString"
    To: Custom::SecureParameter
    Properties:
      key_id: KeyId
      overwrite: Overwrite
      data_type: {To: DataType, Only: [text, "aws:ssm:integration"]}
      insecure_value: {Unsupported: the provider refuses it for a SecureString}
      tags: {To: Tags, Handler: tags_dict_to_list}
    Set: {Place: self.name, Exists: 'imported ? true : null'}
    Let:
      arn: '"arn:${partition}:ssm:${region}:${account}:parameter${mentions("//${self.name}", "///") ? "" : "/"}${self.name}"'
      own_key: 'given(self.key_id) ? !mentions(self.key_id, "alias/aws/") : false'
      # An alias gives no permission on its key, and a bare id cannot be told from a value that is not known.
      key: >-
        peer_type(self.key_id) == "aws_kms_key" ? peer(self.key_id, "arn") :
        mentions(self.key_id, ":key/") ? self.key_id : "arn:${partition}:kms:${region}:${account}:key/*"
    Helper:
      Kind: secure_parameter
      Allow:
        - {Actions: [ssm:PutParameter, ssm:GetParameter, ssm:DeleteParameter], On: arn}
        - {When: given(self.tags), Actions: [ssm:AddTagsToResource, ssm:RemoveTagsFromResource], On: arn}
        - {When: own_key, Actions: [kms:Encrypt, kms:Decrypt, kms:GenerateDataKey], On: key}
    Attributes:
      arn: {Value: arn}
      version: Version
Checks:
  - {When: 'first(self.overwrite, false) && self.type != "SecureString"', Argument: overwrite, Code: differs, Warning: "Terraform takes over a parameter of this name, and a stack fails if there is one; import it"}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ssm:${region}:${account}:parameter${startswith(self.name, "/") ? "" : "/"}${ref()}"'}
  data_type: {Value: '"text"'}
Checked:
  Against: requests
  Differences:
    - Sent: [Overwrite=false]
      Reason: a stack does not overwrite a parameter either
    - Sent: [Overwrite=true]
      Reason: CloudFormation has no such property, and the report says so
    - Sent: [AddTagsToResource.ResourceType=Parameter]
      Reason: it only says what kind of resource the call tags
