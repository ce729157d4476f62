Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_image, To: AWS::SageMaker::Image}
Properties:
  description: ImageDescription
  display_name: ImageDisplayName
  image_name: ImageName
  role_arn: ImageRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ImageArn
  id: {Value: 'self.image_name'}
