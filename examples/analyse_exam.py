"""Uploads an exam to Earnest, waits for its analysis, and prints every result as CSV.

    EARNEST_TOKEN=... python3 analyse_exam.py RESPONSES ITEMS [TEST_NAME]

Set EARNEST_URL if Earnest is not at http://127.0.0.1:3000. It needs only the standard library.
"""

import csv
import json
import os
import sys
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

URL = os.environ.get("EARNEST_URL", "http://127.0.0.1:3000")

IMPORT = """mutation ($input: DatasetImportInput!) {
  datasetImport(input: $input) { run { id } userErrors { message } } }"""
STATUS = "query ($id: ID!) { run(id: $id) { status error } }"
RESULTS = """query ($id: ID!, $after: String) { run(id: $id) {
  results(first: 500, after: $after) {
    nodes { student { externalId } status posterior flagged }
    pageInfo { hasNextPage endCursor } } } }"""


def send(method, path, body, content_type):
    headers = {"Authorization": "Bearer " + os.environ["EARNEST_TOKEN"], "Content-Type": content_type}
    try:
        response = urlopen(Request(URL + path, body, headers, method=method))
    except HTTPError as refusal:  # Its body explains, in the same form as any other error.
        response = refusal
    answer = json.load(response)
    if "errors" in answer:
        sys.exit(answer["errors"][0]["message"])
    return answer


def graphql(query, **variables):
    body = json.dumps({"query": query, "variables": variables}).encode()
    return send("POST", "/graphql", body, "application/json")["data"]


def upload(role, path):
    answer = send("PUT", "/uploads/" + quote(path.name), path.read_bytes(), "application/octet-stream")
    return {"role": role, "uploadId": answer["id"]}


def analyse(responses, items, name):
    files = [upload("responses", responses), upload("items", items)]
    request = {"kind": "EXAM", "name": name, "files": files, "analysis": {"kind": "PREKNOWLEDGE"}}
    payload = graphql(IMPORT, input=request)["datasetImport"]
    if payload["userErrors"]:
        sys.exit(payload["userErrors"][0]["message"])
    run_id = payload["run"]["id"]
    while (run := graphql(STATUS, id=run_id)["run"])["status"] in ("QUEUED", "RUNNING"):
        time.sleep(0.25)
    if run["status"] != "SUCCEEDED":
        sys.exit(run["error"] or "The run was cancelled.")
    return run_id


def results(run_id):
    info = {"hasNextPage": True, "endCursor": None}
    while info["hasNextPage"]:
        page = graphql(RESULTS, id=run_id, after=info["endCursor"])["run"]["results"]
        info = page["pageInfo"]
        yield from page["nodes"]


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4) or "EARNEST_TOKEN" not in os.environ:
        sys.exit(__doc__)
    responses, items = map(Path, sys.argv[1:3])
    run_id = analyse(responses, items, sys.argv[3] if len(sys.argv) == 4 else responses.stem)
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["student_id", "status", "posterior", "flagged"])
    for result in results(run_id):
        table.writerow([result["student"]["externalId"], result["status"], result["posterior"], result["flagged"]])
