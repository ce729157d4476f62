Version: 1
Draft: true
ResourceType: {From: aws_datapipeline_pipeline, To: AWS::DataPipeline::Pipeline}
Properties:
  description: Description
  name: Name
  tags: {To: PipelineTags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
