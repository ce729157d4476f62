Version: 1
Draft: true
ResourceType: {From: aws_rekognition_collection, To: AWS::Rekognition::Collection}
Properties:
  collection_id: CollectionId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
