Version: 1
Draft: true
ResourceType: {From: aws_key_pair, To: AWS::EC2::KeyPair}
Properties:
  key_name: KeyName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  key_name: {Value: ref()}
  key_pair_id: KeyPairId
# Unmapped: key_name_prefix, public_key
