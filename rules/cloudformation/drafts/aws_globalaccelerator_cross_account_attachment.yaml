Version: 1
Draft: true
ResourceType: {From: aws_globalaccelerator_cross_account_attachment, To: AWS::GlobalAccelerator::CrossAccountAttachment}
Properties:
  name: Name
  principals: Principals
  resource:
    To: Resources
    Type: List
    Schema:
      cidr_block: Cidr
      endpoint_id: EndpointId
      region: Region
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: AttachmentArn
  id: {Value: ref()}
