Version: 1
Draft: true
ResourceType: {From: aws_db_option_group, To: AWS::RDS::OptionGroup}
Properties:
  engine_name: EngineName
  major_engine_version: MajorEngineVersion
  name: OptionGroupName
  option_group_description: OptionGroupDescription
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  name: {Value: ref()}
# Unmapped: name_prefix, option, skip_destroy
