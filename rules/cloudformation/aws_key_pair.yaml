Version: 1
ResourceType: {From: aws_key_pair, To: AWS::EC2::KeyPair}
Properties:
  public_key: {To: PublicKeyMaterial, Respelled: trimspace(value)}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  KeyName: first(self.key_name, unique_name(first(self.key_name_prefix, "terraform-")))
Attributes:
  id: {Value: ref()}
  key_name: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:key-pair/${ref()}"'}
  key_pair_id: KeyPairId
  fingerprint: KeyFingerprint
Checked:
  Against: requests
  Differences:
    - Sent: [PublicKeyMaterial]
      Written: [PublicKeyMaterial]
      Reason: the request holds the same key in base64, as its protocol does with all bytes
    - Written: [KeyName=terraform-f8801b…, KeyName=operators-b10804…]
      Reason: both make up the end of the name, each in its own way
