Version: 1
Draft: true
ResourceType: {From: aws_transfer_certificate, To: AWS::Transfer::Certificate}
Properties:
  certificate: Certificate
  certificate_chain: CertificateChain
  description: Description
  private_key: {To: PrivateKey, Secret: true}
  tags: {To: Tags, Handler: tags_dict_to_list}
  usage: Usage
Attributes:
  arn: Arn
  certificate_id: CertificateId
  id: {Value: ref()}
