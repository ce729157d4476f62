Version: 1
Draft: true
ResourceType: {From: aws_codeguruprofiler_profiling_group, To: AWS::CodeGuruProfiler::ProfilingGroup}
Properties:
  compute_platform: ComputePlatform
  name: ProfilingGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: agent_orchestration_config
