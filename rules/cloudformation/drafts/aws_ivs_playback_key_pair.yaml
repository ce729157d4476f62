Version: 1
Draft: true
ResourceType: {From: aws_ivs_playback_key_pair, To: AWS::IVS::PlaybackKeyPair}
Properties:
  name: Name
  public_key: PublicKeyMaterial
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  fingerprint: Fingerprint
  id: {Value: ref()}
