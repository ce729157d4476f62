Version: 1
ResourceType: {From: alicloud_log_store_index, To: ALIYUN::SLS::Index}
Properties:
  project: ProjectName
  logstore: LogstoreName
  log_reduce: LogReduce
  full_text:
    To: FullTextIndex
    Type: Map
    Schema: {case_sensitive: CaseSensitive, include_chinese: IncludeChinese, token: Delimiter}
  field_search:
    To: KeyIndices
    Type: List
    Schema:
      name: Name
      alias: Alias
      type: {To: Type, Default: long}
      token: Delimiter
      case_sensitive: CaseSensitive
      include_chinese: IncludeChinese
      enable_analytics: {To: EnableAnalytics, Default: true}
      json_keys:
        To: JsonKeyIndices
        Type: List
        Schema: {name: Name, alias: Alias, type: {To: Type, Default: long}, doc_value: {To: EnableAnalytics, Default: true}}
Set:
  FullTextIndex.Enable: given(self.full_text)
Checks:
  - When: 'anytrue([for f in self.full_text : !given(f.token)]) || anytrue([for f in self.field_search : !given(f.token) && contains(["text", "json"], f.type)])'
    Code: differs
    Warning: where token is not set, Terraform sends no delimiters but ROS sends its usual ones; set token
Attributes:
  id: {Value: '"${self.project}:${self.logstore}"'}
Checked: source
