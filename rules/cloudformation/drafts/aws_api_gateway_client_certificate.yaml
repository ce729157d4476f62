Version: 1
Draft: true
ResourceType: {From: aws_api_gateway_client_certificate, To: AWS::ApiGateway::ClientCertificate}
Properties:
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
