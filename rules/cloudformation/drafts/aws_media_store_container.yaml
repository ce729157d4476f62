Version: 1
Draft: true
ResourceType: {From: aws_media_store_container, To: AWS::MediaStore::Container}
Properties:
  name: ContainerName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  endpoint: Endpoint
  id: {Value: 'self.name'}
