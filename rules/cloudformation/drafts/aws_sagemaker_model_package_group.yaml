Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_model_package_group, To: AWS::SageMaker::ModelPackageGroup}
Properties:
  model_package_group_description: ModelPackageGroupDescription
  model_package_group_name: ModelPackageGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ModelPackageGroupArn
  id: {Value: 'self.model_package_group_name'}
